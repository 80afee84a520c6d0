"""Where site generators publish a Markdown file, and what ids they give its headings, with their default settings."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Frontmatter = Mapping[str, Any]


def github_slug(text: str) -> str:
    """Letters, marks, digits, hyphens and underscores stay, and each space becomes a hyphen."""
    return _keeping(text.lower(), "-_ ", ("L", "M", "Nd", "Nl")).replace(" ", "-")


def github_numbered(slug: str, count: int) -> str:
    # Generators differ on a heading that has no letters, so it is given no id.
    return f"{slug}-{count}" if slug and count else slug


class Site(NamedTuple):
    """The rules of one site, for `parse_many(..., site=)`."""

    url: Callable[[str, Frontmatter], str | None]
    """From a file's path in the folder, and its frontmatter, to its path under `base_url`. None if it has no page."""
    slug: Callable[[str], str] = github_slug
    """From a heading's text to its id."""
    numbered: Callable[[str, int], str] = github_numbered
    """From that id, and how many headings before have had it, to one that is unique."""
    first_level: int = 1
    """Headings above this level have no id."""


def _keeping(text: str, signs: str, categories: tuple[str, ...]) -> str:
    return "".join([each for each in text if each in signs or unicodedata.category(each).startswith(categories)])


def _split(path: str) -> tuple[str, str]:
    """The folder with its slash, and the file's name without its suffix."""
    folder, slash, name = path.rpartition("/")
    return folder + slash, posixpath.splitext(name)[0]


def _field(fields: Frontmatter, name: str) -> str:
    return "" if fields.get(name) is None else str(fields[name])


def _mkdocs_url(path: str, fields: Frontmatter) -> str | None:
    folder, name = _split(path)
    return None if path.startswith("templates/") else folder if name in ("index", "README") else f"{folder}{name}/"


def _mkdocs_slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())


def _mkdocs_numbered(slug: str, count: int) -> str:
    return f"{slug}_{count + (not slug)}" if count or not slug else slug


# A date or a version, as in 2024-01 or 1.2, is no prefix.
_NUMBER_PREFIX = re.compile(r"(?:^|(?<=/))(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s/])")


def _docusaurus_url(path: str, fields: Frontmatter) -> str | None:
    if "/_" in f"/{path}":
        return None
    folder, name = _split(path)
    is_index = name.lower() in ("index", "readme", posixpath.basename(folder[:-1]).lower())
    if fields.get("parse_number_prefixes") is not False:
        folder, name = _NUMBER_PREFIX.sub("", folder), _NUMBER_PREFIX.sub("", name)
    slug = _field(fields, "slug") or ("" if is_index else _field(fields, "id") or name)
    return posixpath.join(folder, slug)


def _hugo_url(path: str, fields: Frontmatter) -> str | None:
    fields = {name.lower(): value for name, value in fields.items()}
    if fields.get("headless") is True:
        return None
    if url := _field(fields, "url"):
        return url if posixpath.splitext(url)[1] else posixpath.join(url, "")
    folder, name = _split(path)
    if name in ("index", "_index"):
        folder, name = posixpath.split(folder[:-1])
    written = posixpath.join(folder, name and (_field(fields, "slug") or name), "").lower()
    return re.sub(r"-\s+|\s+-?\s*", "-", _keeping(written, " ./_#+~-@", ("L", "M", "Nd")))


def _undashed(text: str) -> str:
    """Hugo and Jekyll make dashes of runs of hyphens, and leave those out. One that starts a word is in code."""
    return re.sub(r"(?<=\w)---?|(?<!\S)---?(?!\S)", "", text)


def _hugo_slug(text: str) -> str:
    return _keeping(_undashed(text).lower(), "-_ ", ("L", "Nd")).replace(" ", "-") or "heading"


_POST = re.compile(r"(?P<above>(?:.*/)?)_posts/(?:.*/)?(?P<date>\d{4}-\d\d?-\d\d?)-(?P<title>[^/]*)\.\w+")
_JEKYLL_PRIVATE = re.compile(r"_(?:data|drafts|includes|layouts|plugins|sass|site)/|(?:.*/)?_[^/]*$|.*/_|node_modules/")


def _jekyll_url(path: str, fields: Frontmatter) -> str | None:
    post = _POST.fullmatch(path)
    if fields.get("published") is False or (not post and _JEKYLL_PRIVATE.match(path)):
        return None
    if permalink := _field(fields, "permalink"):
        return permalink
    if not post:
        # Any other folder whose name starts with an underscore is a collection.
        folder, name = _split(path.removeprefix("_"))
        return folder if name == "index" and not path.startswith("_") else f"{folder}{name}.html"
    listed = fields.get("categories") or []
    categories = [*post["above"].split("/"), _field(fields, "category")]
    categories += map(str, listed if isinstance(listed, list) else str(listed).split())
    date = re.match(r"\d{4}-\d\d?-\d\d?", _field(fields, "date")) or [post["date"]]
    title = re.sub(r"(?:[^\w.~!$&'()+,;=@])+", "-", _field(fields, "slug") or post["title"]).strip("-")
    folders = dict.fromkeys(filter(None, map(str.lower, categories)))
    return "/".join([*folders, *(part.zfill(2) for part in date[0].split("-")), f"{title}.html"])


def _vitepress_url(path: str, fields: Frontmatter) -> str:
    folder, name = _split(path)
    return folder if name == "index" else f"{folder}{name}.html"


def _vitepress_slug(text: str) -> str:
    plain = re.sub("[\u0300-\u036f\0-\x1f]", "", unicodedata.normalize("NFKD", text))
    slug = re.sub(r"[\s!-/:-@\[-`{-~“”‘’]+", "-", plain).strip("-").lower()
    return re.sub("^(?=[0-9])", "_", slug)


SITES = {
    "docusaurus": Site(_docusaurus_url, first_level=2),
    "hugo": Site(_hugo_url, _hugo_slug),
    "jekyll": Site(_jekyll_url, lambda text: github_slug(_undashed(text))),
    "mkdocs": Site(_mkdocs_url, _mkdocs_slug, _mkdocs_numbered),
    "vitepress": Site(_vitepress_url, _vitepress_slug),
}
