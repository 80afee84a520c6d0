"""A Markdown file as its site publishes it: its own address, and those of the files that it links to."""

import posixpath
from typing import NamedTuple
from urllib.parse import quote, unquote

from ragparse.core import formats
from ragparse.sites import Frontmatter, Site


class Published(NamedTuple):
    site: Site
    base_url: str
    path: str  # of the file, in the site's content folder

    def url(self, fields: Frontmatter) -> str | None:
        return self._absolute(self.site.url(self.path, fields))

    def link(self, address: str) -> str:
        """A link to a file is written from the source's folder, which is seldom the page's."""
        path, mark, fragment = address.partition("#")
        if not posixpath.splitext(path)[1] or path.startswith("/") or ":" in path or "?" in path:
            return address
        target, format = posixpath.join(posixpath.dirname(self.path), unquote(path)), formats.by_name(path)
        if format is None:
            return f"{self._absolute(target)}{mark}{fragment}"
        url = None if format.is_web_page else self._absolute(self.site.url(posixpath.normpath(target), {}))
        return address if url is None else url + mark + fragment

    def _absolute(self, path: str | None) -> str | None:
        if path is None or "://" in path:
            return path
        plain = posixpath.normpath(f"/{path.lstrip('/')}").rstrip("/") + "/" * (not path or path.endswith("/"))
        return self.base_url.rstrip("/") + quote(plain, safe="/!$&'()+,;=@", errors="surrogateescape")
