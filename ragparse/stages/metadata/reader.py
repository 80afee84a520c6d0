"""Collects the page's metadata as it streams past. Of several sources for a field, the most trusted wins."""

from typing import Any

from ragparse.core import blocks, characters
from ragparse.core.blocks import Block, Page
from ragparse.core.buffer import Buffer
from ragparse.core.documents import DocumentInfo
from ragparse.core.markup import attributes, names, tags
from ragparse.core.markup.names import NameTable
from ragparse.core.markup.tag import Tag
from ragparse.core.observer import Observer
from ragparse.stages.metadata import structured, values

# For each field, its sources from the most trusted down. "ld:" marks JSON-LD, and angle brackets mark another place in
# the page. Apart from "frontmatter", the rest are names of <meta> elements.
SOURCES = {
    "title": "frontmatter og:title ld:headline twitter:title dc.title citation_title <title> title",
    "description": "frontmatter description og:description twitter:description dc.description ld:description",
    "language": "frontmatter <html> content-language dc.language og:locale ld:language",
    "author": """frontmatter ld:author author citation_author article:author dc.creator dcterms.creator parsely-author
        sailthru.author byl <byline>""",
    "date": """frontmatter article:published_time ld:published datepublished citation_publication_date citation_date
        dc.date.issued dcterms.issued dcterms.created parsely-pub-date sailthru.date pubdate publishdate publish-date
        publish_date publication_date og:published_time date dc.date dcterms.date <time> ld:created <dateline>
        <near-title> <url> article:modified_time ld:modified og:updated_time <text>""",
    "site": "frontmatter og:site_name ld:site application-name ld:publisher",
    "canonical": "frontmatter <link> og:url",
    "kind": "ld:type og:type",
    "article": "ld:body",
}
# These are for the other stages, and not for users.
UNLISTED = ("kind", "article")
RANKS = {
    source: (field, rank)
    for field, sources in SOURCES.items()
    for rank, source in enumerate(sources.split())
    if source != "frontmatter"
}
FRONTMATTER_RANK, HINT_RANK = 0, 100
# The names of <meta> elements among those, to be found by key without making a str of every name on a page.
META_NAMES = ["", *(source for source in RANKS if not source.startswith(("<", "ld:")))]
META_NUMBERS = NameTable({name: number for number, name in enumerate(META_NAMES) if name})


class PageReader(Observer):
    """Keeps the best value so far for each field. It is last in the chain of observers, and passes nothing on."""

    def __init__(self, info: DocumentInfo, keeps_structured_data: bool = False) -> None:
        Observer.__init__(self, None)
        self.page: Page | None = blocks.BLANK_PAGE  # None if it is out of date
        self.found: dict[str, Any] = {}
        self.unlisted: dict[str, str] = {}
        self.ranks: dict[str, int] = {}
        self.title: str | None = None
        self.first_heading: str | None = None  # the first of level 1
        self.has_frontmatter = False
        self.structured_data: list[Any] | None = [] if keeps_structured_data else None
        self.given_title: str | None = None  # it has no site's name, and nothing in the page replaces it
        if info.title or info.stated or info.hinted:
            self._take_given(info)

    def _take_given(self, info: DocumentInfo) -> None:
        for fields, rank in ((info.hinted, HINT_RANK), (info.stated, FRONTMATTER_RANK)):
            for field, text in (fields or {}).items():
                if value := values.clean(field, text):
                    self.found[field], self.ranks[field] = value, rank
        self.given_title = values.clean("title", info.title or (info.stated or {}).get("title", "")) or None
        self.page = None

    def wants(self, source: str) -> bool:
        """Whether no equal or better source has given a value for this one's field."""
        field, rank = RANKS[source]
        return field not in self.ranks or rank < self.ranks[field]

    def offer(self, source: str, text: str) -> None:
        """Take a value for the source's field, if it is wanted and usable."""
        field, rank = RANKS[source]
        if not self.wants(source):
            return
        if field in UNLISTED:
            self.unlisted[field], self.ranks[field], self.page = text, rank, None
        elif value := values.clean(field, text):
            self.found[field], self.ranks[field], self.page = value, rank, None

    def snapshot(self) -> Page:
        """What is known so far. Earlier blocks keep the snapshot that they have."""
        if self.page is None:
            title = self.given_title or self.title or self.found.get("title")
            title = title if isinstance(title, str) and title.strip() else self.first_heading
            fields, weight = values.within_limit(self.found) if self.has_frontmatter else (self.found.copy(), 0)
            heading = title if self.has_frontmatter or self.given_title else self.first_heading
            self.page = Page(title, fields, weight, not self.has_frontmatter, heading)
            self.page.kind, self.page.article = self.unlisted.get("kind", ""), self.unlisted.get("article", "")
        return self.page

    def describe(self, block: Block, plain: Buffer, link_size: int, image_size: int) -> None:
        if block.level == 1 and self.first_heading is None and block.title:
            self.first_heading, self.page = block.title, None
        block.page = self.snapshot() if self.page is None else self.page

    def read_element(self, tag: Tag) -> None:
        if tag.id == tags.HTML:
            self.offer("<html>", tag.string(attributes.LANG))
            return
        self._read_meta(tag, attributes.PROPERTY)
        self._read_meta(tag, attributes.NAME)
        self._read_meta(tag, attributes.HTTP_EQUIV)
        # An itemprop often describes something on the page, such as a product, so only its date is used.
        if tag.equals(attributes.ITEMPROP, b"datepublished"):
            self._read_meta(tag, attributes.ITEMPROP)

    def _read_meta(self, tag: Tag, attribute: int) -> None:
        name, key = tag.value(attribute), 0
        for at in range(name.size):
            key = names.extend_key(key, characters.lower(name.data[at]))
        source = META_NAMES[META_NUMBERS.get(key)]
        if source and self.wants(source):
            self.offer(source, tag.string(attributes.CONTENT))

    def read_canonical(self, url: str) -> None:
        self.offer("<link>", url)

    def read_title(self, text: str) -> None:
        if self.title is None:
            self.title = values.clean("title", text) or None
            self.offer("<title>", self.title or "")
            self.page = None

    def read_structured_data(self, text: bytes) -> None:
        data = structured.load(text)
        if data is not None:
            if self.structured_data is not None:
                self.structured_data.append(data)
            for source, value in structured.findings(data):
                self.offer(source, value)

    def read_frontmatter(self, fields: dict[str, Any]) -> None:
        self.has_frontmatter = bool(fields)
        self.found.update(fields)
        self.ranks.update(dict.fromkeys(fields.keys() & SOURCES.keys(), FRONTMATTER_RANK))
        if fields.get("title") is not None:
            self.title = values.clean("title", str(fields["title"])) or None
        self.page = None
