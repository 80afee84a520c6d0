"""Puts the stages together for one document.

    bytes -> decoder -> tokenizer -> open elements -> [rules] -> writer -> [transformers] -> layout -> chunker

Stages in brackets exist only if an option asks for them. Nothing here or below does any I/O.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from ragparse.blocks import BlockSink
from ragparse.buffer import Buffer
from ragparse.chunker.chunker import Chunker
from ragparse.chunker.ruler import Ruler
from ragparse.counters import counter_for
from ragparse.html.elements import OpenElements
from ragparse.html.sinks import ElementSink
from ragparse.html.tokenizer import Tokenizer
from ragparse.layout import Layout
from ragparse.metadata.reader import PageReader
from ragparse.models import Origin
from ragparse.options import Options
from ragparse.settings import Settings
from ragparse.writer.writer import Writer

if TYPE_CHECKING:
    from ragparse.rules.rulebook import Rulebook
    from ragparse.rules.tape import Event

# The most tokens that one character can take.
_SMALLEST_TOKEN_CHUNK = 4


class Reader(Protocol):
    """Takes a document as UTF-8."""

    def feed(self, piece: bytes) -> None: ...

    def close(self) -> None: ...


class Pipeline:
    """What a parser works out once. Making it checks all that the options' types cannot."""

    def __init__(self, options: Options) -> None:
        self.settings = Settings(options)
        self.counter = None if options.tokenizer is None else counter_for(options.tokenizer)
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
        self.repairs = options.repair
        if self.repairs:
            from ragparse.trees import load_html5_parser

            load_html5_parser()

    def chunker(self, origin: Origin) -> tuple[Chunker, Layout]:
        text = Buffer()
        if self.counter is None:
            ruler = Ruler(text)
        else:
            from ragparse.chunker.tokens import TokenRuler

            ruler = TokenRuler(text, self.counter, self.settings.chunk_size)
        chunker = Chunker(self.settings, ruler, origin)
        return chunker, Layout(self.settings, text, chunker)

    def reader(
        self,
        sink: BlockSink,
        origin: Origin,
        page: PageReader,
        settings: Settings,
        observer: Callable[[ElementSink], ElementSink] | None = None,
    ) -> Reader:
        """The stages from the document's bytes to `sink`."""
        if self.block_transformers:
            from ragparse.rules.transformers import BlockTransformer

            sink = BlockTransformer(sink, self.block_transformers)
        writer = Writer(settings, sink, page, origin.url)
        elements = self._before(writer)
        if self.rulebook is not None:
            elements = self._select(self.rulebook, elements, writer, settings)
        reader: Reader = Tokenizer(OpenElements(observer(elements) if observer else elements))
        if self.repairs:
            from ragparse.trees import Repairer

            reader = Repairer(reader)
        return reader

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
        player = Player(self._before(Writer(settings, Layout(settings, output, None), PageReader(), url)))
        player.play(events)
        player.finish()
        return output.decode(0, output.size)
