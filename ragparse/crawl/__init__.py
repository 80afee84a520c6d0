"""Many documents: folders, archives and URLs, on several cores, to a file that survives being interrupted."""
