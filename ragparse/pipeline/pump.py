"""Drives the stages: feeds them UTF-8, hands over what they make, and sets them going again after each pause."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeAlias

from ragparse.core.backlog import Backlog
from ragparse.pipeline.stream import Result
from ragparse.pipeline.valve import Valve
from ragparse.stages.html.tokenizer import Tokenizer

Translator: TypeAlias = Callable[[Iterable[bytes], bool], Iterator[bytes]]
"""Takes some UTF-8 and whether the document ends with it, and yields HTML in steps of bounded size."""


class Pump(Generic[Result]):
    def __init__(
        self,
        translators: list[Translator],
        tokenizer: Tokenizer,
        valve: Valve | None,
        backlog: Backlog,
        take: Callable[[], list[Result]],
    ) -> None:
        self._translators = translators
        self._tokenizer = tokenizer
        self._valve = valve
        self._backlog = backlog
        self._take = take

    def read(self, pieces: Iterable[bytes], final: bool) -> Iterator[list[Result]]:
        for translate in self._translators:
            pieces = translate(pieces, final)
        for piece in pieces:
            self._tokenizer.feed(piece)
            yield from self._drain()
        if final:
            self._tokenizer.close()
            yield from self._drain()

    def _drain(self) -> Iterator[list[Result]]:
        while True:
            is_paused, self._backlog.weight = self._backlog.is_full(), 0
            yield self._take()
            if not is_paused or self._valve is None:
                return
            self._valve.resume()
            self._tokenizer.resume()
