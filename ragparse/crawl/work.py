"""Parses one document of a crawl, in whichever process."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from ragparse.crawl.documents import Document, Outcome, failure, opened
from ragparse.crawl.plan import Plan
from ragparse.errors import Cancelled, Skipped
from ragparse.jobs import Event
from ragparse.models import Chunk
from ragparse.parser import Parser, pipeline_of

Payload = TypeVar("Payload")


class TooLarge(Exception):
    """The document's chunks would be too many to hand back at once."""


class Work(NamedTuple, Generic[Payload]):
    parser: Parser
    plan: Plan
    encode: Callable[[list[Chunk]], Payload]
    """Runs beside the parser, so that workers share the cost of serialising."""

    def process(
        self, document: Document, cancel: Event | None, largest: int | None = None
    ) -> Iterator[Payload | Outcome]:
        """The document's chunks as they come, then its outcome."""
        try:
            with opened(document, self.plan) as (job, pieces):
                stream, size = pipeline_of(self.parser).chunks(job._replace(cancel=cancel)), 0
                for piece in pieces:
                    size += len(piece)
                    if largest is not None and size > largest:
                        raise TooLarge
                    if chunks := stream.feed(piece):
                        yield self.encode(chunks)
                if chunks := stream.close():
                    yield self.encode(chunks)
        except (Cancelled, TooLarge):
            raise
        except Skipped as reason:
            yield Outcome(document.source, document.progress, skipped=str(reason))
        except Exception as error:
            yield failure(document.source, document.progress, error, document.place)
        else:
            yield Outcome(document.source, document.progress)
