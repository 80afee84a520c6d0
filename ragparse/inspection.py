"""`Parser.inspect`: what a whole page holds, taken from the same blocks that chunks are made of."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from ragparse import kinds
from ragparse.backlog import Backlog
from ragparse.blocks import Block, BlockSink, ListedLink
from ragparse.html.sinks import ElementSink
from ragparse.jobs import Job
from ragparse.metadata.bylines import BylineFinder
from ragparse.metadata.reader import PageReader
from ragparse.models import Link
from ragparse.options import Options
from ragparse.pipeline import Pipeline
from ragparse.settings import Settings
from ragparse.sources import Piece


class Heading(BaseModel):
    level: int
    """1 to 6, or 7 for a definition's term."""
    text: str
    anchor: str | None


class CodeBlock(BaseModel):
    language: str | None
    code: str


class Table(BaseModel):
    header: list[str]
    rows: list[list[str]]


class Inspection(BaseModel):
    source: str | None
    metadata: dict[str, Any]
    """The page's title, description, language, author, date, site and canonical URL; or its frontmatter."""
    structured_data: list[Any]
    """Each JSON-LD script that is not broken."""
    outline: list[Heading]
    links: list[Link]
    images: list[Link]
    code_blocks: list[CodeBlock]
    tables: list[Table]


class _Collector(BlockSink):
    def __init__(self) -> None:
        self.outline: list[Heading] = []
        self.links: list[ListedLink] = []
        self.code: list[tuple[str | None, list[str]]] = []
        self.tables: list[Table] = []
        self.frame: object = None

    def add(self, block: Block) -> None:
        self.links += block.links or []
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


def inspect(options: Options, pipeline: Pipeline, job: Job, pieces: Iterable[Piece]) -> Inspection:
    found, page = _Collector(), PageReader(keeps_structured_data=True)
    is_page = job.format == "html"
    finders: list[BylineFinder] = []

    def observe(sink: ElementSink) -> ElementSink:
        finders.append(BylineFinder(sink, page))
        return finders[0]

    settings = Settings(options, inspecting=True)
    list(pipeline.stream(job, found, Backlog(), list, page, settings, observe if is_page else None).run(pieces))
    metadata = dict(page.found)
    headings = [heading.text for heading in found.outline if heading.level == 1]
    if is_page and (title := metadata.get("title") or next(iter(headings), None)):
        metadata["title"] = finders[0].plain_title(title, headings)
    return Inspection(
        source=job.origin.source,
        metadata=metadata,
        structured_data=page.structured_data or [],
        outline=found.outline,
        links=[Link(url=link.url, text=link.text) for link in found.links if not link.is_image],
        images=[Link(url=link.url, text=link.text) for link in found.links if link.is_image],
        code_blocks=[CodeBlock(language=language, code="".join(parts)) for language, parts in found.code],
        tables=found.tables,
    )
