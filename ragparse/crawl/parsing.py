"""Parses one document of a crawl, in whichever process."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from ragparse.core.documents import CancelEvent
from ragparse.crawl import repeats
from ragparse.errors import Cancelled, Skipped
from ragparse.models import Chunk
from ragparse.parser import Parser, pipeline_of
from ragparse.sources.found import FoundDocument, Outcome, failure, opened
from ragparse.sources.options import ReadOptions

Payload = TypeVar("Payload")


class DocumentParser(NamedTuple, Generic[Payload]):
    parser: Parser
    options: ReadOptions
    encode: Callable[[list[Chunk]], Payload]
    """Runs beside the parser, so that workers share the cost of serialising."""

    def process(self, task: FoundDocument | Outcome, cancel: CancelEvent | None) -> Iterator[Payload | Outcome]:
        """The document's chunks as they come, then its outcome."""
        return iter([task]) if isinstance(task, Outcome) else self._parse(task, cancel)

    def _parse(self, document: FoundDocument, cancel: CancelEvent | None) -> Iterator[Payload | Outcome]:
        try:
            with opened(document, self.options, cancel) as (info, pieces):
                stream = pipeline_of(self.parser).chunks(info._replace(cancel=cancel))
                for chunks in filter(None, stream.batches(pieces, True)):
                    yield self.encode(
                        repeats.with_own_ids(chunks, document.place or "") if document.is_repeat else chunks
                    )
        except Cancelled:
            raise
        except Skipped as reason:
            yield Outcome(document.source, document.progress, skipped=str(reason))
        except Exception as error:
            yield failure(document.source, document.progress, error, document.place)
        else:
            yield Outcome(document.source, document.progress, is_truncated=document.is_truncated)
