"""Element events kept to be played later, perhaps more than once."""

from typing import NamedTuple

from ragparse.core import replies
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag, make_tag
from ragparse.core.sinks import ElementSink
from ragparse.plugins import Rule
from ragparse.stages.rules.matched import Matched


class Opening(NamedTuple):
    name: str
    pairs: dict[str, str]
    self_closing: bool
    foreign: bool
    rules: list[Rule]
    depth: int

    def tag(self) -> Tag:
        return make_tag(self.name, self.pairs, self.self_closing, self.foreign)


class Closing(NamedTuple):
    depth: int


class Insertion(NamedTuple):
    """The Markdown that a rule's function returned, in place of its element."""

    markdown: str
    as_block: bool
    text: str  # the plain text of the element that it replaces


Recording = Opening | Closing | Insertion | bytes


class Player:
    """Plays events to a sink, and keeps the roles of the elements that are left open."""

    def __init__(self, sink: ElementSink, matched: Matched) -> None:
        self.sink = sink
        self.matched = matched
        self.roles: dict[int, int] = {}
        self.skipped_depth = 0

    def play(self, events: list[Recording]) -> None:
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
        self.matched.rules = [rule for rule in opening.rules if not callable(rule.action)]
        role = self.sink.open(opening.tag(), opening.depth)
        if role == replies.SKIP:
            self.skipped_depth = opening.depth
        elif role != replies.NONE:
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
