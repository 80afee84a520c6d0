"""What the name of a file or a URL says. Nothing here touches a disk or a network."""

import os
from pathlib import PurePath

COMPRESSED = (".gz", ".zst", ".bz2", ".xz")


def path_of(source: object) -> str | None:
    """A file's path with forward slashes, if the source is a file."""
    if isinstance(source, bytes | str):
        return None
    path = source if isinstance(source, os.PathLike) else getattr(source, "name", None)
    if not isinstance(path, str | bytes | os.PathLike) or path == "<stdin>":
        return None
    # Bytes that are not UTF-8 are escaped, or the name could not be written as JSON.
    return PurePath(os.fsencode(path).decode(errors="backslashreplace")).as_posix()


def is_url(location: str) -> bool:
    return location[:8].lower().startswith(("http://", "https://"))


def is_hidden(name: str) -> bool:
    """macOS adds a twin of each file that it packs. A name with a space is a page's title, as in ".NET guide"."""
    return name == "__MACOSX" or name.startswith("._") or (name.startswith(".") and " " not in name)


def without_query(name: str) -> str:
    return name.partition("#")[0].partition("?")[0] if is_url(name) else name


def suffix_of(name: str) -> str:
    """The suffix in lower case, ignoring one for compression: ".html" for "a.HTML.gz"."""
    # In a chained URL, as in zip://a.html::s3://b.zip, the file is the first link.
    path = name.partition("::")[0] if "://" in name and not is_url(name) else without_query(name)
    stem, suffix = os.path.splitext(path.lower())
    return os.path.splitext(stem)[1] if suffix in COMPRESSED else suffix
