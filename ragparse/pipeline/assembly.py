"""Puts the stages together for one document. The package's docstring shows their order."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from ragparse.core.backlog import Backlog
from ragparse.core.buffer import Buffer
from ragparse.core.documents import DocumentInfo
from ragparse.core.observer import Observer
from ragparse.core.settings import Settings
from ragparse.core.sinks import BlockSink, ElementSink
from ragparse.core.steps import Piece
from ragparse.models import Chunk, Inspection
from ragparse.options import Options
from ragparse.pipeline.dropped import DropReporter
from ragparse.pipeline.opening import OpeningStream, format_of, open_document
from ragparse.pipeline.pump import Pump, Translator
from ragparse.pipeline.stream import Result, Stream
from ragparse.pipeline.valve import Valve
from ragparse.stages import formats
from ragparse.stages.chunker.chunker import Chunker
from ragparse.stages.chunker.counters import counter_for
from ragparse.stages.chunker.ruler import Ruler
from ragparse.stages.html.elements import OpenElements
from ragparse.stages.html.token_sink import TokenSink
from ragparse.stages.html.tokenizer import Tokenizer
from ragparse.stages.layout import Layout
from ragparse.stages.metadata.reader import PageReader
from ragparse.stages.writer.inline.renderer import PlainText
from ragparse.stages.writer.writer import Writer

if TYPE_CHECKING:
    from ragparse.pipeline.fragments import Excerpt
    from ragparse.stages.content.model import ContentModel
    from ragparse.stages.rules.rulebook import Rulebook


class Pipeline:
    """What a parser works out once. Making it checks all that the options' types cannot."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.settings = Settings(options)
        self.counter = None if options.tokenizer is None else counter_for(options.tokenizer, options.chunk_size)
        self.block_transformers = [plugin.block for plugin in options.plugins if plugin.block]
        self.chunk_transformers = [plugin.chunk for plugin in options.plugins if plugin.chunk]
        self.rulebook: Rulebook | None = None
        rules = [*options.rules, *(rule for plugin in options.plugins for rule in plugin.rules)]
        if rules or options.include is not None or options.exclude is not None:
            from ragparse.stages.rules import rulebook

            self.rulebook = rulebook.Rulebook(options.include, options.exclude, rules)
        self.has_rules = self.rulebook is not None or any(plugin.text for plugin in options.plugins)
        self.content_model: ContentModel | None = None
        if options.main_content:
            from ragparse.stages.content.model import shipped_model

            self.content_model = shipped_model()
        self.repairs = options.repair
        if self.repairs:
            from ragparse.stages.html.repair import load_html5_parser

            load_html5_parser()

    def chunks(self, info: DocumentInfo) -> Stream[Chunk]:
        if info.format.opener is not None:
            return OpeningStream(info, self.chunks)
        settings, text, backlog = self.settings, Buffer(), Backlog()
        if self.counter is None:
            ruler = Ruler(text)
        else:
            from ragparse.stages.chunker.tokens import TokenRuler

            ruler = TokenRuler(text, self.counter, settings.chunk_size)
        escape = PlainText(settings).escape if settings.heading_context else None
        chunker = Chunker(settings, ruler, info, backlog, escape)

        def take() -> list[Chunk]:
            chunks = chunker.take()
            for transform in self.chunk_transformers:
                chunks = [chunk for chunk in map(transform, chunks) if chunk is not None]
            return chunks

        sink: BlockSink = Layout(settings, text, chunker, backlog)
        if (report := info.on_drop) is not None:
            sink = DropReporter(sink, lambda dropped: report(chunker.offset(), dropped))
        page = PageReader(info)
        return self._streaming(info, sink, backlog, take if self.chunk_transformers else chunker.take, page)

    def conversion(self, info: DocumentInfo) -> Stream[str]:
        if info.format.opener is not None:
            return OpeningStream(info, self.conversion)
        output, backlog = Buffer(), Backlog()

        def take() -> list[str]:
            return [output.take()] if output.size else []

        return self._streaming(info, Layout(self.settings, output, None, backlog), backlog, take, self._observer(info))

    def excerpt(self, info: DocumentInfo, fragment: str) -> tuple[Stream[str], "Excerpt"]:
        """As `conversion`, but the text gathers in the excerpt, which also finds the fragment."""
        from ragparse.pipeline.fragments import Excerpt, Target

        target, backlog = Target(fragment, PageReader(info)), Backlog()
        excerpt = Excerpt(target)
        layout = Layout(self.settings, excerpt.output, excerpt, backlog)
        return self._streaming(info, layout, backlog, list, target), excerpt

    def decoding(self, info: DocumentInfo) -> Stream[bytes]:
        """The document's bytes as UTF-8, and no more."""
        return Stream(info, lambda decoded, final: [list(decoded)])

    format_of = staticmethod(format_of)

    def inspect(self, info: DocumentInfo, pieces: Iterable[Piece]) -> Inspection:
        return self.every_form(info, pieces, [])[0]

    def every_form(
        self, info: DocumentInfo, pieces: Iterable[Piece], changes: list[dict[str, Any]]
    ) -> tuple[Inspection, list[str]]:
        """From one reading: the inspection, and the whole text under each of these changes to the options."""
        from ragparse.pipeline.inspection import Inspector
        from ragparse.stages.html.tee import Tee

        info, pieces = open_document(info, pieces)
        inspector, outputs = Inspector(info), [Buffer() for _ in changes]
        writer = self._writing(info, Settings(self.options, inspecting=True), inspector, inspector.page)
        sink: TokenSink = OpenElements(inspector.before(writer), info.format.is_xml)
        for change, output in zip(changes, outputs, strict=True):
            settings = Settings(BaseModel.model_copy(self.options, update=change))
            writer = self._writing(info, settings, Layout(settings, output, None, Backlog()), self._observer(info))
            sink = Tee(sink, OpenElements(writer, info.format.is_xml))
        backlog = Backlog()
        pump = Pump(self._translators(info, inspector.page), Tokenizer(sink, backlog), None, backlog, list)
        list(Stream(info, pump.read).run(pieces))
        return inspector.result(), [output.take() for output in outputs]

    def for_display(self, info: DocumentInfo, pieces: Iterable[Piece], sanitize: bool, highlight: bool) -> str:
        """Markdown as HTML for a person to look at. No option has any part in this."""
        from ragparse.stages.formats.markdown import display
        from ragparse.stages.formats.markdown.renderer import Renderer

        renderer = Renderer(info, True, lambda fields: None)
        pages = Stream(info, lambda decoded, final: [list(renderer.render(decoded, final))]).run(pieces)
        return display.for_display(b"".join(pages).decode(errors="replace"), sanitize, highlight)

    def _streaming(
        self, info: DocumentInfo, sink: BlockSink, backlog: Backlog, take: Callable[[], list[Result]], page: Observer
    ) -> Stream[Result]:
        """The stages from the document's bytes to `sink`, whose results `take` returns."""
        valve = Valve(sink, backlog)
        elements = OpenElements(self._writing(info, self.settings, valve, page), info.format.is_xml)
        return Stream(
            info, Pump(self._translators(info, page), Tokenizer(elements, backlog), valve, backlog, take).read
        )

    def _observer(self, info: DocumentInfo) -> Observer:
        """For converted text, which has no metadata: that is read only for main content, which is judged by it."""
        return Observer(None) if self.content_model is None else PageReader(info)

    def _translators(self, info: DocumentInfo, observer: Observer) -> list[Translator]:
        """The stages between the decoder and the tokenizer."""
        translators: list[Translator] = []
        if info.format.reader is not None:
            translators.append(formats.load(info.format.reader)(info, observer).translate)
        if self.repairs:
            from ragparse.stages.html.repair import Repairer

            translators.append(Repairer(info.format.is_xml).translate)
        return translators

    def _writing(self, info: DocumentInfo, settings: Settings, sink: BlockSink, observer: Observer) -> ElementSink:
        """The stages from balanced elements to the blocks that `sink` takes."""
        if self.block_transformers:
            from ragparse.stages.rules.transformers import BlockTransformer

            sink = BlockTransformer(sink, self.block_transformers)
        if self.content_model is not None and info.format.is_web_page:
            from ragparse.stages.content.filter import ContentFilter
            from ragparse.stages.content.survey import Survey

            sink = ContentFilter(self.content_model, sink, info.on_drop is not None)
            observer = Survey(self.content_model, observer)
        # The author of a Markdown file has marked its headings.
        writer = Writer(settings, sink, observer, info.url, settings.infers_headings and info.format.is_web_page)
        if not self.has_rules:
            return writer
        from ragparse.stages.rules import stage

        return stage.before(writer, self.rulebook, self.options.plugins, partial(_side_writer, settings))


def _side_writer(settings: Settings, url: str | None) -> tuple[ElementSink, Callable[[], str]]:
    """A writer apart from the document's own, which converts an element's children for a rule's function."""
    output = Buffer()
    writer = Writer(settings, Layout(settings, output, None, Backlog()), Observer(None), url, False)
    return writer, lambda: output.decode(0, output.size)
