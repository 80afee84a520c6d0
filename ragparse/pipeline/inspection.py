"""`Parser.inspect`: what a whole page holds, taken from the same blocks that chunks are made of."""

from ragparse.core import kinds, objects
from ragparse.core.blocks import Block, ListedLink
from ragparse.core.documents import DocumentInfo
from ragparse.core.sinks import BlockSink, ElementSink
from ragparse.core.titles import plain_title
from ragparse.models import CodeBlock, Heading, Inspection, Link, Table
from ragparse.stages.metadata.bylines import BylineFinder
from ragparse.stages.metadata.reader import PageReader


class Inspector(BlockSink):
    def __init__(self, info: DocumentInfo) -> None:
        self.info = info
        self.page = PageReader(info, keeps_structured_data=True)
        self.bylines: BylineFinder | None = None
        self.outline: list[Heading] = []
        self.links: list[ListedLink] = []
        self.code: list[tuple[str | None, list[str]]] = []
        self.tables: list[Table] = []
        self.frame: object = None

    def before(self, writer: ElementSink) -> ElementSink:
        """The sink that takes the page's elements, looks among them for a byline, and feeds `writer`."""
        self.bylines = BylineFinder(writer, self.page) if self.info.format.is_web_page else None
        return self.bylines or writer

    def add(self, block: Block) -> None:
        if block.links is not None:
            self.links += block.links
        if block.kind in (kinds.HEADING, kinds.TERM) and block.title:
            self.outline.append(Heading(level=block.level, text=block.title, anchor=block.anchor))
        elif block.kind == kinds.CODE:
            if block.gap == kinds.BLOCK_GAP:
                self.code.append((block.title or None, []))
            self.code[-1][1].append("\n" * (block.gap == kinds.LINE_GAP) + block.text.decode(block.start, block.end))
        elif block.cells is not None:
            if block.frame is not self.frame:
                self.frame = block.frame
                self.tables.append(Table(header=[], rows=[]))
            if block.kind == kinds.TABLE_HEADER:
                self.tables[-1].header = block.cells
            else:
                self.tables[-1].rows.append(block.cells)

    def finish(self) -> None:
        """Nothing is held back."""

    def _links(self, are_images: bool) -> list[Link]:
        links = []
        for link in self.links:
            if link.is_image == are_images:
                links.append(objects.new_link(link.url, link.text))
        return links

    def result(self) -> Inspection:
        metadata = dict(self.page.found)
        headings = [heading.text for heading in self.outline if heading.level == 1]
        if self.page.given_title is not None:
            metadata["title"] = self.page.given_title
        elif self.bylines is not None and (title := metadata.get("title") or next(iter(headings), None)):
            metadata["title"] = plain_title(title, headings, str(metadata.get("site", "")))
        return Inspection(
            source=self.info.source,
            metadata=metadata,
            structured_data=self.page.structured_data or [],
            outline=self.outline,
            links=self._links(False),
            images=self._links(True),
            code_blocks=[CodeBlock(language=language, code="".join(parts)) for language, parts in self.code],
            tables=self.tables,
        )
