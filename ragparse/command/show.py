"""`ragparse show`."""

import argparse
import os
import re
import shutil
import sys
from collections import deque
from collections.abc import Iterable

from ragparse.command import arguments
from ragparse.command.each import for_each
from ragparse.core.documents import DocumentInfo
from ragparse.models import Chunk
from ragparse.parser import pipeline_of

_BOLD, _DIM, _YELLOW, _CYAN = 1, 2, 33, 36
# A page must not be able to command the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class _Screen:
    def __init__(self, has_color: bool) -> None:
        self._has_color = has_color
        self._width = min(shutil.get_terminal_size().columns, 120)

    def _paint(self, text: str, color: int | None) -> str:
        text = _CONTROLS.sub("\ufffd", text)
        return f"\x1b[{color}m{text}\x1b[0m" if self._has_color and color and text else text

    def title(self, source: str) -> None:
        print(self._paint(source, _BOLD))

    def chunk(self, chunk: Chunk) -> None:
        metadata, content = chunk.metadata, chunk.content
        size = f"{len(content)} characters" if metadata.tokens is None else f"{metadata.tokens} tokens"
        facts = [f"chunk {metadata.position}", size, f"overlap {metadata.overlap}" * bool(metadata.overlap)]
        facts += [" > ".join(metadata.headings), f"#{metadata.anchor}" * bool(metadata.anchor)]
        print(self._paint(f"── {' · '.join(filter(None, facts))} ".ljust(self._width, "─"), _CYAN))
        start, end = metadata.prefix_length, metadata.prefix_length + metadata.overlap
        overlap = content[start:end] if self._has_color or start == end else f"«{content[start:end]}»"
        print(
            self._paint(content[:start], None) + self._paint(overlap, _YELLOW) + self._paint(content[end:], None) + "\n"
        )

    def dropped(self, texts: list[str]) -> None:
        if texts:
            print(self._paint("── dropped ".ljust(self._width, "┄"), _DIM))
            print(self._paint(re.sub(r"(?m)^", "┆ ", "\n".join(texts)), _DIM) + "\n")


def run(given: argparse.Namespace) -> int:
    parser = arguments.parser_of(given)
    is_terminal = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    screen = _Screen(given.color == "always" or (given.color == "auto" and is_terminal))

    def show(relative: str, info: DocumentInfo, pieces: Iterable[bytes]) -> None:
        dropped: deque[tuple[int, str]] = deque()
        info = info._replace(on_drop=lambda offset, text: dropped.append((offset, text)))
        for chunk in pipeline_of(parser).chunks(info).run(pieces):
            if chunk.metadata.position == 0 and info.source:
                screen.title(info.source)
            before = []
            while dropped and dropped[0][0] <= chunk.metadata.start + chunk.metadata.overlap:
                before.append(dropped.popleft()[1])
            screen.dropped(before)
            screen.chunk(chunk)
        screen.dropped([text for _, text in dropped])

    return for_each(given, show)
