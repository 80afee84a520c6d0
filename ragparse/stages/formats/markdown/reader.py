"""The stage that puts Markdown into the HTML pipeline."""

from collections.abc import Iterable, Iterator
from typing import Any

from ragparse.core.documents import DocumentInfo
from ragparse.core.observer import Observer
from ragparse.core.steps import byte_steps
from ragparse.errors import Skipped
from ragparse.stages.formats.markdown.renderer import Renderer


class MarkdownReader:
    def __init__(self, info: DocumentInfo, observer: Observer) -> None:
        def on_frontmatter(fields: dict[str, Any]) -> None:
            if info.skips_drafts and fields.get("draft") in (True, "true", "yes"):
                raise Skipped("draft")
            observer.read_frontmatter(fields)

        self._renderer = Renderer(info, False, on_frontmatter)

    def translate(self, pieces: Iterable[bytes], final: bool) -> Iterator[bytes]:
        for page in self._renderer.render(pieces, final):
            yield from byte_steps(page)
