"""`Parser`: the options, and every way to run them on a document."""

from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterator, Mapping
from itertools import islice
from typing import Any, ClassVar, Self, Unpack

from pydantic import PrivateAttr

from ragparse.core.documents import DocumentKeywords, check_keywords, describe_document
from ragparse.core.formats import NAMES as FORMAT_NAMES
from ragparse.models import Chunk, Inspection
from ragparse.options import Options
from ragparse.pipeline.assembly import Pipeline
from ragparse.pipeline.stream import Stream
from ragparse.sources import inputs
from ragparse.sources.inputs import Source
from ragparse.sources.options import CrawlKeywords, Locations


class Parser(Options):
    """Turns documents into chunks. It is immutable, checked when built, picklable and safe to share between threads.

    >>> [chunk.content for chunk in Parser(chunk_size=500, overlap=50).parse("<h1>Tides</h1><p>Twice a day.")]
    ['# Tides\\n\\nTwice a day.']
    """

    formats: ClassVar[tuple[str, ...]] = FORMAT_NAMES
    _pipeline: Pipeline = PrivateAttr()

    def model_post_init(self, context: Any, /) -> None:
        self._pipeline = Pipeline(self)

    def parse(self, source: Source, **call: Unpack[DocumentKeywords]) -> Iterator[Chunk]:
        """Yield the document's chunks as it is read. A file that is passed open is left open."""
        check_keywords("Parser.parse", call)
        pieces = inputs.pieces_of(source)
        return pipeline_of(self).chunks(describe_document(source, **call)).run(pieces)

    def parse_with_callback(
        self, source: Source, callback: Callable[[Chunk], object], **call: Unpack[DocumentKeywords]
    ) -> int:
        """Call `callback` with each chunk, and return how many there were. If it raises, the reading stops."""
        check_keywords("Parser.parse_with_callback", call)
        count = 0
        for chunk in self.parse(source, **call):
            callback(chunk)
            count += 1
        return count

    async def aparse(
        self, source: AsyncIterable[bytes] | AsyncIterable[str], **call: Unpack[DocumentKeywords]
    ) -> AsyncIterator[Chunk]:
        """As `parse`, for an async iterable of pieces or an object with an async `read`."""
        check_keywords("Parser.aparse", call)
        async for chunk in (
            pipeline_of(self).chunks(describe_document(source, **call)).run_async(inputs.async_pieces_of(source))
        ):
            yield chunk

    def stream(self, **call: Unpack[DocumentKeywords]) -> Stream[Chunk]:
        """The push form: `feed(data)` and `close()` return the chunks that are now ready."""
        check_keywords("Parser.stream", call)
        return pipeline_of(self).chunks(describe_document(None, **call))

    def convert(self, source: Source, **call: Unpack[DocumentKeywords]) -> str:
        """The whole converted text: the very string that chunk offsets index."""
        check_keywords("Parser.convert", call)
        return "".join(self.convert_pieces(source, **call))

    def convert_pieces(self, source: Source, **call: Unpack[DocumentKeywords]) -> Iterator[str]:
        """The text of `convert`, in pieces as the document is read."""
        check_keywords("Parser.convert_pieces", call)
        pieces = inputs.pieces_of(source)
        return pipeline_of(self).conversion(describe_document(source, **call)).run(pieces)

    def inspect(self, source: Source, **call: Unpack[DocumentKeywords]) -> Inspection:
        """The whole page's metadata, structured data, outline, links, images, code blocks and tables."""
        check_keywords("Parser.inspect", call)
        return pipeline_of(self).inspect(describe_document(source, **call), inputs.pieces_of(source))

    def parse_many(self, sources: Locations, **call: Unpack[CrawlKeywords]) -> Iterator[Chunk]:
        """Yield the chunks of files, globs, folders, archives and URLs, in order, for any number of workers."""
        from ragparse.crawl.run import crawl_chunks

        check_keywords("Parser.parse_many", call, CrawlKeywords.__annotations__)
        return crawl_chunks(self, sources, **call)

    def parse_many_with_callback(
        self,
        sources: Locations,
        callback: Callable[[list[Chunk]], object],
        *,
        batch_size: int = 256,
        **call: Unpack[CrawlKeywords],
    ) -> int:
        """Call `callback` with lists of up to `batch_size` chunks, and return how many chunks there were."""
        check_keywords("Parser.parse_many_with_callback", call, ["batch_size", *CrawlKeywords.__annotations__])
        if batch_size < 1:
            raise ValueError("batch_size must be at least 1")
        count, chunks = 0, self.parse_many(sources, **call)
        try:
            while batch := list(islice(chunks, batch_size)):
                count += len(batch)
                callback(batch)
        finally:
            # The workers stop now, even if the exception keeps this frame alive.
            chunks.close()  # type: ignore[attr-defined]
        return count

    def _given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set}

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A parser with some options changed, checked as a new one is."""
        return type(self)(**{**self._given(), **(update or {})})

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _build, (type(self), self._given())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parser) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))


def pipeline_of(parser: Parser) -> Pipeline:
    """For ragparse's own applications, which describe a document more fully than the public keywords can."""
    # Reading a private attribute the usual way is slow enough to show on small fragments.
    pipeline: Pipeline = parser.__pydantic_private__["_pipeline"]  # type: ignore[index]
    return pipeline


def _build(kind: type[Parser], options: dict[str, Any]) -> Parser:
    return kind(**options)
