"""Collects the page's metadata as it streams past. Of several sources for a field, the most trusted wins."""

from typing import Any

from ragparse.core import limits
from ragparse.core.blocks import Block, Page
from ragparse.core.markup import attributes, tags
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
}
RANKS = {
    source: (field, rank)
    for field, sources in SOURCES.items()
    for rank, source in enumerate(sources.split())
    if source != "frontmatter"
}
FRONTMATTER_RANK = 0


class PageReader(Observer):
    """Keeps the best value so far for each field. It is last in the chain of observers, and passes nothing on."""

    def __init__(self, keeps_structured_data: bool = False) -> None:
        Observer.__init__(self, None)
        self.snapshot = Page(None, {}, 0, True)
        self.found: dict[str, Any] = {}
        self.ranks: dict[str, int] = {}
        self.title: str | None = None
        self.has_frontmatter = False
        self.structured_data: list[Any] | None = [] if keeps_structured_data else None

    def offer(self, source: str, text: str) -> None:
        """Take a value for the source's field, unless it is unusable or an equal or better source has given one."""
        field, rank = RANKS[source]
        if field in self.ranks and rank >= self.ranks[field]:
            return
        value = values.clean(field, text)
        if value:
            self.found[field], self.ranks[field] = value, rank
            self._publish()

    def _publish(self) -> None:
        """Make a new snapshot for later blocks. Earlier blocks keep the one that they have."""
        title = self.title or self.found.get("title")
        if self.has_frontmatter:
            fields, weight = values.within_limit(self.found)
            self.snapshot = Page(title if isinstance(title, str) and title.strip() else None, fields, weight, False)
        else:
            self.snapshot = Page(title, self.found.copy(), 0, True)

    def describe(self, block: Block, plain_size: int, link_size: int, image_size: int) -> None:
        block.page = self.snapshot

    def read_element(self, tag: Tag) -> None:
        if tag.id == tags.HTML:
            self.offer("<html>", tag.string(attributes.LANG))
            return
        for attribute in (attributes.PROPERTY, attributes.NAME, attributes.ITEMPROP):
            if tag.has(attribute):
                source = tag.string(attribute).lower()
                # An itemprop often describes something on the page, such as a product, so only its date is used.
                is_trusted = attribute != attributes.ITEMPROP or source == "datepublished"
                if is_trusted and source in RANKS and not source.startswith(("<", "ld:")):
                    self.offer(source, tag.string(attributes.CONTENT))

    def read_canonical(self, url: str) -> None:
        self.offer("<link>", url)

    def read_title(self, text: str) -> None:
        if self.title is None:
            self.title = " ".join(text.split())[: limits.TITLE_CHARACTERS].rstrip() or None
            self.offer("<title>", text)
            self._publish()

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
        self._publish()
