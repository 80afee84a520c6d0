"""The stage that puts Markdown into the HTML pipeline."""

from collections.abc import Iterable, Iterator
from typing import Any

from ragparse.errors import Skipped
from ragparse.jobs import Job
from ragparse.markdown import markup
from ragparse.markdown.renderer import Renderer
from ragparse.metadata.reader import PageReader
from ragparse.sources import byte_steps


class MarkdownReader:
    def __init__(self, page: PageReader, job: Job) -> None:
        def on_frontmatter(fields: dict[str, Any]) -> None:
            if job.skips_drafts and fields.get("draft") in (True, "true", "yes"):
                raise Skipped("draft")
            page.read_frontmatter(fields)

        self._renderer = Renderer(job.format == "mdx", on_frontmatter)

    def translate(self, pieces: Iterable[bytes], final: bool) -> Iterator[bytes]:
        for page in self._renderer.render(pieces, final):
            yield from byte_steps(markup.for_the_writer(page).encode())
