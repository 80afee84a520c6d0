"""Parses one document of a crawl, in whichever process."""

from collections.abc import Callable, Generator
from typing import Generic, NamedTuple, TypeVar

from ragparse.core.documents import CancelEvent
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
                for chunks in filter(None, stream.batches(pieces, True)):
                    encoded = self.encode(chunks)
                    yield self.renew(encoded, document.place or "") if document.is_repeat else encoded
        except Cancelled:
            raise
        except Skipped as reason:
            yield Outcome(document.source, document.progress, skipped=str(reason))
        except Exception as error:
            yield failure(document.source, document.progress, error, document.place)
        else:
            yield Outcome(document.source, document.progress, is_truncated=document.is_truncated)
