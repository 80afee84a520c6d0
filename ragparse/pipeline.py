"""Puts the stages together for one document.

    bytes -> decoder -> [Markdown] -> [repair] -> tokenizer -> open elements -> [rules] -> writer
          -> [main content] -> [transformers] -> valve -> layout -> chunker

Stages in brackets exist only if an option asks for them. Nothing here or below does any I/O.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from ragparse import kinds
from ragparse.backlog import Backlog, Valve
from ragparse.blocks import Block, BlockSink
from ragparse.buffer import Buffer
from ragparse.chunker.chunker import Chunker
from ragparse.chunker.ruler import Ruler
from ragparse.content.survey import Survey
from ragparse.counters import counter_for
from ragparse.html.elements import OpenElements
from ragparse.html.sinks import ElementSink
from ragparse.html.tokenizer import Tokenizer
from ragparse.jobs import Job
from ragparse.layout import Layout
from ragparse.metadata.reader import PageReader
from ragparse.models import Chunk
from ragparse.options import Options
from ragparse.settings import Settings
from ragparse.stream import Result, Stream
from ragparse.writer.writer import Writer

if TYPE_CHECKING:
    from ragparse.content.model import ContentModel
    from ragparse.rules.rulebook import Rulebook
    from ragparse.rules.tape import Event

# The most tokens that one character can take.
_SMALLEST_TOKEN_CHUNK = 4


class _DropReporter(BlockSink):
    def __init__(self, sink: BlockSink, report: Callable[[str], None]) -> None:
        self._sink = sink
        self._report = report

    def add(self, block: Block) -> None:
        if block.kind == kinds.DROPPED:
            self._report(block.text.decode(block.start, block.end))
        else:
            self._sink.add(block)

    def finish(self) -> None:
        self._sink.finish()

    def resume(self) -> None:
        self._sink.resume()


class Pipeline:
    """What a parser works out once. Making it checks all that the options' types cannot."""

    def __init__(self, options: Options) -> None:
        self.settings = Settings(options)
        self.counter = None if options.tokenizer is None else counter_for(options.tokenizer, options.chunk_size)
        if self.counter and options.chunk_size < self.counter.overhead + _SMALLEST_TOKEN_CHUNK:
            raise ValueError(f"chunk_size must be at least {self.counter.overhead + _SMALLEST_TOKEN_CHUNK} tokens")
        self.text_transformers = [plugin.text for plugin in options.plugins if plugin.text]
        self.block_transformers = [plugin.block for plugin in options.plugins if plugin.block]
        self.chunk_transformers = [plugin.chunk for plugin in options.plugins if plugin.chunk]
        self.rulebook: Rulebook | None = None
        rules = [*options.rules, *(rule for plugin in options.plugins for rule in plugin.rules)]
        if rules or options.include is not None or options.exclude is not None:
            from ragparse.rules import rulebook

            self.rulebook = rulebook.Rulebook(options.include, options.exclude, rules)
        self.content_model: ContentModel | None = None
        if options.main_content:
            from ragparse.content.model import shipped_model

            self.content_model = shipped_model()
        self.repairs = options.repair
        if self.repairs:
            from ragparse.trees import load_html5_parser

            load_html5_parser()

    def chunks(self, job: Job) -> Stream[Chunk]:
        text, backlog = Buffer(), Backlog()
        if self.counter is None:
            ruler = Ruler(text)
        else:
            from ragparse.chunker.tokens import TokenRuler

            ruler = TokenRuler(text, self.counter, self.settings.chunk_size)
        chunker = Chunker(self.settings, ruler, job.origin, backlog)

        def take() -> list[Chunk]:
            chunks = chunker.take()
            for transform in self.chunk_transformers:
                chunks = [chunk for chunk in map(transform, chunks) if chunk is not None]
            return chunks

        sink: BlockSink = Layout(self.settings, text, chunker, backlog)
        if (report := job.on_drop) is not None:
            sink = _DropReporter(sink, lambda dropped: report(chunker.offset(), dropped))
        return self.stream(job, sink, backlog, take if self.chunk_transformers else chunker.take, PageReader())

    def conversion(self, job: Job) -> Stream[str]:
        output, backlog = Buffer(), Backlog()

        def take() -> list[str]:
            text = output.decode(0, output.size)
            output.truncate(0)
            return [text] if text else []

        return self.stream(job, Layout(self.settings, output, None, backlog), backlog, take, PageReader())

    def stream(
        self,
        job: Job,
        sink: BlockSink,
        backlog: Backlog,
        take: Callable[[], list[Result]],
        page: PageReader,
        settings: Settings | None = None,
        observer: Callable[[ElementSink], ElementSink] | None = None,
    ) -> Stream[Result]:
        """The stages from the document's bytes to `sink`, whose results `take` returns."""
        settings = settings or self.settings
        sink = valve = Valve(sink, backlog)
        if self.block_transformers:
            from ragparse.rules.transformers import BlockTransformer

            sink = BlockTransformer(sink, self.block_transformers)
        # A Markdown file has no boilerplate.
        model = self.content_model if job.format == "html" else None
        if model is not None:
            from ragparse.content.filter import ContentFilter

            sink = ContentFilter(model, sink, job.on_drop is not None)
        writer = Writer(settings, sink, page, job.origin.url)
        if model is not None:
            writer.survey = Survey(model.names)
        elements = self._before(writer)
        if self.rulebook is not None:
            elements = self._select(self.rulebook, elements, writer, settings)
        tokenizer = Tokenizer(OpenElements(observer(elements) if observer else elements, job.is_xhtml), backlog)
        translators: list[Callable[[Iterable[bytes], bool], Iterator[bytes]]] = []
        if job.format != "html":
            from ragparse.markdown.reader import MarkdownReader

            translators.append(MarkdownReader(page, job).translate)
        if self.repairs:
            from ragparse.trees import Repairer

            translators.append(Repairer(job.is_xhtml).translate)

        def drain() -> Iterator[list[Result]]:
            while True:
                is_paused, backlog.weight = backlog.is_full(), 0
                yield take()
                if not is_paused:
                    return
                valve.resume()
                tokenizer.resume()

        def read(pieces: Iterable[bytes], final: bool) -> Iterator[list[Result]]:
            for translate in translators:
                pieces = translate(pieces, final)
            for piece in pieces:
                tokenizer.feed(piece)
                yield from drain()
            if final:
                tokenizer.close()
                yield from drain()

        return Stream(job, read)

    def _before(self, writer: Writer) -> ElementSink:
        sink: ElementSink = writer
        if self.text_transformers:
            from ragparse.rules.transformers import TextTransformer

            sink = TextTransformer(writer, self.text_transformers)
        if self.rulebook is not None:
            from ragparse.rules.actions import Actions

            sink = Actions(sink)
        return sink

    def _select(self, rulebook: "Rulebook", sink: ElementSink, writer: Writer, settings: Settings) -> ElementSink:
        from ragparse.rules.selection import Selection

        if rulebook.has_functions:
            from ragparse.rules.recorder import Recorder

            sink = Recorder(sink, settings, lambda events: self._convert(events, settings, writer.base_url()))
        return Selection(rulebook, sink)

    def _convert(self, events: "list[Event]", settings: Settings, url: str | None) -> str:
        from ragparse.rules.tape import Player

        output = Buffer()
        player = Player(self._before(Writer(settings, Layout(settings, output, None, Backlog()), PageReader(), url)))
        player.play(events)
        player.finish()
        return output.decode(0, output.size)
