"""The stage that puts Markdown into the HTML pipeline."""

from typing import Any

from ragparse import limits
from ragparse.errors import Skipped
from ragparse.jobs import Job
from ragparse.markdown import markup
from ragparse.markdown.renderer import Renderer
from ragparse.metadata.reader import PageReader
from ragparse.stream import Reader


class MarkdownReader:
    def __init__(self, reader: Reader, page: PageReader, job: Job) -> None:
        def on_frontmatter(fields: dict[str, Any]) -> None:
            if job.skips_drafts and fields.get("draft") in (True, "true", "yes"):
                raise Skipped("draft")
            page.read_frontmatter(fields)

        self._reader = reader
        self._renderer = Renderer(job.format == "mdx", on_frontmatter)

    def feed(self, piece: bytes, final: bool = False) -> None:
        for page in self._renderer.feed(piece, final):
            data = markup.for_the_writer(page).encode()
            for start in range(0, len(data), limits.STEP):
                self._reader.feed(data[start : start + limits.STEP])

    def close(self) -> None:
        self.feed(b"", final=True)
        self._reader.close()
