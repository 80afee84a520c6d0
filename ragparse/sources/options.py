"""The options of a crawl, as apart from those of its parser. The command makes its flags from these too."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, NamedTuple, TypeAlias, TypedDict, cast

from ragparse.core import formats, limits
from ragparse.core.documents import CancelEvent, describe_document
from ragparse.errors import InputError, RagparseError
from ragparse.models import Document
from ragparse.sites import SITES, Site

Location: TypeAlias = str | os.PathLike[str] | Document
Locations: TypeAlias = Location | Iterable[Location]
Names: TypeAlias = Iterable[str]
"""One name may be given as a str."""


class Option(NamedTuple):
    default: object
    placeholder: str  # what stands for its value in the command's help
    meaning: str


class SourceOptions(TypedDict, total=False):
    """How files and URLs are made into documents."""

    base_url: Annotated[str | None, Option(None, "URL", "the public address of a folder")]
    site: Annotated[
        str | Site | None, Option(None, "|".join(SITES), "cite Markdown files where this generator puts them")
    ]
    include_files: Annotated[Names, Option((), "PATTERN", "in a folder or an archive, read only such files, as *.txt")]
    exclude_files: Annotated[Names, Option((), "PATTERN", "in a folder or an archive, skip such files or folders")]
    html_field: Annotated[str, Option("html", "NAME", "the field of a JSONL record that has the page")]
    url_field: Annotated[str, Option("url", "NAME", "the field of a JSONL record that has its address")]
    title_field: Annotated[str | None, Option(None, "NAME", "the field of a JSONL record that has its title")]
    metadata_fields: Annotated[Names, Option((), "NAME", "a field of a JSONL record to keep in metadata.custom")]
    drafts: Annotated[bool, Option(False, "", "read a folder's Markdown files that say draft: true")]
    format: Annotated[str | None, Option(None, "|".join(formats.NAMES), "override what each file's name says")]
    encoding: Annotated[str | None, Option(None, "NAME", "override what the bytes say of themselves")]
    decompression_limit: Annotated[
        int, Option(limits.DECOMPRESSED_SIZE, "BYTES", "the most that one compressed document may expand to")
    ]


class ReadOptions(SourceOptions, total=False):
    """The command takes two more, for when it is given one document."""

    url: Annotated[str | None, Option(None, "URL", "one document's address, to make links absolute and to cite")]
    name: Annotated[str | None, Option(None, "TEXT", "one document's metadata.source")]


class CrawlKeywords(SourceOptions, total=False):
    """The keyword arguments of `parse_many`."""

    workers: int | None
    """How many processes parse. By default the calling one alone; None for one a core."""
    on_error: Callable[[RagparseError], object] | None
    """Called for each document that fails, and the crawl goes on. Without it the error is raised."""
    on_skip: Callable[[str, str], object] | None
    """Called with the source and the reason, for what is passed over: other content, and drafts."""
    cancel: CancelEvent | None


READ_OPTIONS: dict[str, Option] = {name: hint.__metadata__[0] for name, hint in ReadOptions.__annotations__.items()}


def with_defaults(given: Mapping[str, Any]) -> ReadOptions:
    """Every option, checked. One that is absent or None has its default."""
    values: dict[str, Any] = {}
    for name, option in READ_OPTIONS.items():
        value = values[name] = given.get(name)
        if value is None:
            values[name] = option.default
        elif option.default == ():
            values[name] = (value,) if isinstance(value, str) else tuple(value)
    options = cast(ReadOptions, values)
    if options["base_url"] is not None and "://" not in options["base_url"]:
        raise InputError(f"base_url must be absolute, as in https://example.com/docs/, not {options['base_url']!r}")
    if not isinstance(site := options["site"], Site | None) and site not in list(SITES):
        raise InputError(f"site is one of {', '.join(SITES)}, or a ragparse.Site, not {site!r}")
    if site is not None and options["base_url"] is None:
        raise InputError("site needs base_url, the address at which the folder is published")
    describe_document(None, url=options["url"], format=options["format"], encoding=options["encoding"])
    return options
