"""Chains the parts of this stage that a parser's options call for."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ragparse.core.sinks import ElementSink
from ragparse.plugins import Plugin
from ragparse.stages.rules.actions import Actions
from ragparse.stages.rules.matched import Matched
from ragparse.stages.rules.playback import Player, Recording
from ragparse.stages.rules.recorder import Recorder
from ragparse.stages.rules.selection import Selection
from ragparse.stages.rules.transformers import TextTransformer

if TYPE_CHECKING:
    from ragparse.stages.rules.rulebook import Rulebook

SideWriter = Callable[[str | None], tuple[ElementSink, Callable[[], str]]]
"""Takes a base URL. Returns a new writer, and a function that returns all that the writer has written."""


def before(
    writer: ElementSink, rulebook: "Rulebook | None", plugins: Sequence[Plugin], side_writer: SideWriter
) -> ElementSink:
    """The sink that takes a page's elements, applies selectors, rules and text transformers, and feeds `writer`."""
    functions = [plugin.text for plugin in plugins if plugin.text]

    def transformed(sink: ElementSink) -> ElementSink:
        return TextTransformer(sink, functions) if functions else sink

    def convert(recordings: list[Recording]) -> str:
        side, written = side_writer(writer.base_url())
        own = Matched()
        player = Player(Actions(transformed(side), own), own)
        player.play(recordings)
        player.finish()
        return written()

    if rulebook is None:
        return transformed(writer)
    matched = Matched()
    sink: ElementSink = Actions(transformed(writer), matched)
    return Selection(rulebook, Recorder(sink, matched, convert) if rulebook.has_functions else sink, matched)
