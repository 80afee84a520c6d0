"""Where documents come from: what a caller passes, files, folders, archives and URLs. All reading of input is here.

For a crawl, `listing` expands paths into files, `discovery` finds the documents in each, and `found` opens one of
those. `patterns` says which files are wanted. `warc`, `jsonl` and `mailboxes` give `records`, and `zips`, `tars` and
`epubs` give `members`, which are read as a folder's files are. `web` is the HTTP client, and `guard` decides where
it may connect.
"""
