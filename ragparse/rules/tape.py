"""Element events kept to be played later, perhaps more than once."""

from typing import NamedTuple

from ragparse.buffer import Buffer
from ragparse.html.sinks import ElementSink
from ragparse.html.tag_reader import read_tag
from ragparse.rules.plugins import Rule
from ragparse.writer import roles


class Opening(NamedTuple):
    markup: str
    foreign: bool
    rules: list[Rule]
    depth: int


class Closing(NamedTuple):
    depth: int


class Insertion(NamedTuple):
    markdown: str
    as_block: bool
    text: str  # of the element that it replaces


Event = Opening | Closing | Insertion | bytes


class Player:
    """Plays events to a sink, and keeps the roles of the elements that are left open."""

    def __init__(self, sink: ElementSink) -> None:
        self.sink = sink
        self.roles: dict[int, int] = {}
        self.skipped_depth = 0

    def play(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Closing):
                self.close(event.depth)
            elif self.skipped_depth:
                continue
            elif isinstance(event, Opening):
                self._open(event)
            elif isinstance(event, Insertion):
                self.sink.insert(event.markdown, event.as_block)
            else:
                text = Buffer()
                text.write(event)
                self.sink.text(text, 0, text.size)

    def _open(self, opening: Opening) -> None:
        tag = read_tag(opening.markup)
        tag.foreign, tag.rules = opening.foreign, [rule for rule in opening.rules if not callable(rule.action)]
        role = self.sink.open(tag, opening.depth)
        if role == roles.SKIP:
            self.skipped_depth = opening.depth
        elif role != roles.NONE:
            self.roles[opening.depth] = role

    def close(self, depth: int) -> None:
        if depth == self.skipped_depth:
            self.skipped_depth = 0
        elif depth in self.roles:
            self.sink.close(self.roles.pop(depth), depth)

    def finish(self) -> None:
        for depth in sorted(self.roles, reverse=True):
            self.close(depth)
        self.sink.finish()
