"""`Parser`, and the one-call conversions."""

from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypedDict, Unpack, get_args

from pydantic import PrivateAttr

from ragparse import sources
from ragparse.buffer import Buffer
from ragparse.errors import InputError
from ragparse.layout import Layout
from ragparse.metadata.reader import PageReader
from ragparse.models import Chunk, Origin
from ragparse.options import Options
from ragparse.pipeline import Pipeline
from ragparse.sources import Format, Source
from ragparse.stream import Event, Job, Stream

if TYPE_CHECKING:
    from ragparse.inspection import Inspection


class Call(TypedDict, total=False):
    """What any call may say about its document."""

    name: str | None
    """`metadata.source`. By default the URL, or else the file's path."""
    url: str | None
    """The document's address: links are made absolute against it, and chunks cite it."""
    format: Format | None
    """By default it goes by the file's name, or else is HTML."""
    encoding: str | None
    """Overrides what the bytes say of themselves."""
    cancel: Event | None
    """A `threading.Event`. Once it is set, the call raises `Cancelled` within one read."""


class Parser(Options):
    """Turns documents into chunks. It is immutable, checked when built, picklable and safe to share between threads.

    for chunk in Parser(chunk_size=500, overlap=50).parse(file):
        print(chunk.id, chunk.metadata.headings, chunk.content)
    """

    formats: ClassVar[tuple[str, ...]] = get_args(Format)
    _pipeline: Pipeline = PrivateAttr()

    def model_post_init(self, context: Any, /) -> None:
        self._pipeline = Pipeline(self)

    def parse(self, source: Source, **call: Unpack[Call]) -> Iterator[Chunk]:
        """Yield the document's chunks as it is read. A file that is passed open is left open."""
        pieces = sources.pieces_of(source)
        return self._chunks(_job(source, **call)).run(pieces)

    def parse_with_callback(self, source: Source, callback: Callable[[Chunk], object], **call: Unpack[Call]) -> int:
        """Call `callback` with each chunk, and return how many there were. If it raises, the reading stops."""
        count = 0
        for chunk in self.parse(source, **call):
            callback(chunk)
            count += 1
        return count

    async def aparse(
        self, source: AsyncIterable[bytes] | AsyncIterable[str], **call: Unpack[Call]
    ) -> AsyncIterator[Chunk]:
        """As `parse`, for an async iterable of pieces or an object with an async `read`."""
        stream = self._chunks(_job(source, **call))
        async for piece in sources.async_pieces_of(source):
            for step in sources.steps_of(piece):
                for chunk in stream.feed(step):
                    yield chunk
        for chunk in stream.close():
            yield chunk

    def stream(self, **call: Unpack[Call]) -> Stream[Chunk]:
        """The push form: `feed(data)` and `close()` return the chunks that are now ready."""
        return self._chunks(_job(None, **call))

    def convert(self, source: Source, **call: Unpack[Call]) -> str:
        """The whole converted text: the very string that chunk offsets index."""
        return "".join(self.convert_pieces(source, **call))

    def convert_pieces(self, source: Source, **call: Unpack[Call]) -> Iterator[str]:
        """The text of `convert`, in pieces as the document is read."""
        pieces, job = sources.pieces_of(source), _job(source, **call)
        pipeline, output = self._stages(), Buffer()

        def take() -> list[str]:
            text = output.decode(0, output.size)
            output.truncate(0)
            return [text] if text else []

        reader = pipeline.reader(Layout(pipeline.settings, output, None), job.origin, PageReader(), pipeline.settings)
        return Stream(job, reader, take).run(pieces)

    def inspect(self, source: Source, **call: Unpack[Call]) -> "Inspection":
        """The whole page's metadata, structured data, outline, links, images, code blocks and tables."""
        from ragparse.inspection import inspect

        return inspect(self, self._stages(), _job(source, **call), sources.pieces_of(source))

    def _stages(self) -> Pipeline:
        # Reading a private attribute the usual way costs a tenth of parsing a small fragment.
        pipeline: Pipeline = self.__pydantic_private__["_pipeline"]  # type: ignore[index]
        return pipeline

    def _chunks(self, job: Job) -> Stream[Chunk]:
        pipeline = self._stages()
        chunker, layout = pipeline.chunker(job.origin)

        def take() -> list[Chunk]:
            chunks = chunker.take()
            for transform in pipeline.chunk_transformers:
                chunks = [chunk for chunk in map(transform, chunks) if chunk is not None]
            return chunks

        reader = pipeline.reader(layout, job.origin, PageReader(), pipeline.settings)
        return Stream(job, reader, take if pipeline.chunk_transformers else chunker.take)

    def _given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set}

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A parser with some options changed, checked as a new one is."""
        return type(self)(**{**self._given(), **(update or {})})

    def __reduce__(self) -> tuple[Any, ...]:
        return _build, (type(self), self._given())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parser) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))


def _build(kind: type[Parser], options: dict[str, Any]) -> Parser:
    return kind(**options)


def _job(
    source: object,
    *,
    name: str | None = None,
    url: str | None = None,
    format: Format | None = None,
    encoding: str | None = None,
    cancel: Event | None = None,
) -> Job:
    if format is not None and format not in Parser.formats:
        raise InputError(f"unknown format {format!r}: the formats are {', '.join(Parser.formats)}")
    if url is not None and "://" not in url:
        raise InputError(f"url must be absolute, as in https://example.com/page, not {url!r}")
    path = sources.name_of(source)
    return Job(Origin("html", name or url or path, url), format or "html", encoding, None, cancel)


@cache
def _plain_parser(**options: Any) -> Parser:
    return Parser(**options)


def _convert(source: Source, defaults: dict[str, Any], options: dict[str, Any]) -> str:
    call: Any = {name: options.pop(name) for name in Call.__annotations__ if name in options}
    parser = Parser(**{**defaults, **options}) if options else _plain_parser(**defaults)
    return parser.convert(source, **call)


def to_markdown(source: Source, **options: Any) -> str:
    """A whole document as Markdown, with its links. It takes the options of `Parser` and of `Parser.convert`."""
    return _convert(source, {"links": "inline"}, options)


def to_text(source: Source, **options: Any) -> str:
    """A whole document as plain text. It takes the options of `Parser` and of `Parser.convert`."""
    return _convert(source, {"output": "text"}, options)
