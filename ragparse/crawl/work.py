"""Parses one document of a crawl, in whichever process."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from ragparse.crawl import repeats
from ragparse.crawl.documents import Document, Outcome, failure, opened
from ragparse.crawl.plan import Plan
from ragparse.errors import Cancelled, Skipped
from ragparse.jobs import Event
from ragparse.models import Chunk
from ragparse.parser import Parser, pipeline_of

Payload = TypeVar("Payload")


class Work(NamedTuple, Generic[Payload]):
    parser: Parser
    plan: Plan
    encode: Callable[[list[Chunk]], Payload]
    """Runs beside the parser, so that workers share the cost of serialising."""

    def process(self, task: Document | Outcome, cancel: Event | None) -> Iterator[Payload | Outcome]:
        """The document's chunks as they come, then its outcome."""
        return iter([task]) if isinstance(task, Outcome) else self._parse(task, cancel)

    def _parse(self, document: Document, cancel: Event | None) -> Iterator[Payload | Outcome]:
        try:
            with opened(document, self.plan, cancel) as (job, pieces):
                stream = pipeline_of(self.parser).chunks(job._replace(cancel=cancel))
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
