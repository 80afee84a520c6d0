"""Parses one document of a crawl, in whichever process."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, NamedTuple, TypeVar

from ragparse.core.documents import CancelEvent
from ragparse.errors import Cancelled, Skipped
from ragparse.models import Chunk
from ragparse.parser import Parser, pipeline_of
from ragparse.sources.found import FoundDocument, Outcome, failure, opened
from ragparse.sources.options import ReadOptions

Payload = TypeVar("Payload")

# Each batch of chunks costs the parent process the same, so small ones are joined until they have so many characters.
GATHERED_SIZE = 32 * 1024


class DocumentParser(NamedTuple, Generic[Payload]):
    parser: Parser
    options: ReadOptions
    encode: Callable[[list[Chunk]], Payload]
    """Runs beside the parser, so that workers share the cost of serialising."""
    renew: Callable[[Payload, str], Payload]
    """Gives encoded chunks the ids of a repeated URL, from its place in its archive."""

    def process(
        self, document: FoundDocument | Outcome, cancel: CancelEvent | None
    ) -> Generator[Payload | Outcome, None, None]:
        """The document's chunks as they come, then its outcome."""
        if isinstance(document, Outcome):
            yield document
            return
        try:
            with opened(document, self.options, cancel) as (info, pieces):
                stream = pipeline_of(self.parser).chunks(info if cancel is None else info._replace(cancel=cancel))
                batches = filter(None, stream.batches(pieces, True))
                # Nobody waits for the input of a document that is in memory, so its first chunks need not hurry.
                yield from map(self.encode, _gathered(batches) if isinstance(document.content, bytes) else batches)
        except Cancelled:
            raise
        except Skipped as reason:
            yield Outcome(document.source, document.progress, skipped=str(reason))
        except Exception as error:
            yield failure(document.source, document.progress, error, document.place)
        else:
            yield Outcome(document.source, document.progress, is_truncated=document.is_truncated)


def _gathered(batches: Iterator[list[Chunk]]) -> Iterator[list[Chunk]]:
    gathered: list[Chunk] = []
    size = 0
    try:
        for batch in batches:
            gathered += batch
            size += sum([len(chunk.content) for chunk in batch])
            if size >= GATHERED_SIZE or len(gathered) >= GATHERED_SIZE // 256:
                full, gathered, size = gathered, [], 0
                yield full
    except Exception:
        # The text before an error is still given.
        yield from filter(None, [gathered])
        raise
    yield from filter(None, [gathered])
