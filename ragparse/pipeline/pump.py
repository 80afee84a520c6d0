"""Drives the stages: feeds them UTF-8, hands over what they make, and sets them going again after each pause."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, TypeAlias

from ragparse.core.backlog import Backlog
from ragparse.pipeline.valve import Valve
from ragparse.stages.html.tokenizer import Tokenizer

Translator: TypeAlias = Callable[[Iterable[bytes], bool], Iterator[bytes]]
"""Takes some UTF-8 and whether the document ends with it, and yields HTML in steps of bounded size."""


class Pump:
    def __init__(
        self,
        translators: list[Translator],
        tokenizer: Tokenizer,
        valve: Valve | None,
        backlog: Backlog,
        take: Callable[[], list[Any]],
    ) -> None:
        self._translators = translators
        self._tokenizer = tokenizer
        self._valve = valve
        self._backlog = backlog
        self._take = take

    def read(self, pieces: Iterable[bytes], final: bool) -> Iterator[list[Any]]:
        for translate in self._translators:
            pieces = translate(pieces, final)
        for piece in chain(pieces, [None]) if final else pieces:
            if piece is None:
                self._tokenizer.close()
            else:
                self._tokenizer.feed(piece)
            while self._backlog.is_full() and self._valve is not None:
                yield self._results()
                self._valve.resume()
                self._tokenizer.resume()
            yield self._results()

    def _results(self) -> list[Any]:
        self._backlog.weight = 0
        return self._take()
