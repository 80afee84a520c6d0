"""Matches each element against the selectors: applies `include`, and finds the rules that the element falls under."""

from typing import TYPE_CHECKING

from ragparse.core import replies
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.core.sinks import ElementSink, Relay
from ragparse.stages.rules.matched import Matched
from ragparse.stages.rules.matcher import Matcher

if TYPE_CHECKING:
    from ragparse.stages.rules.rulebook import Rulebook


class Selection(Relay):
    def __init__(self, rulebook: "Rulebook", sink: ElementSink, matched: Matched) -> None:
        Relay.__init__(self, sink)
        self.matched = matched
        self.matcher = Matcher(rulebook.steps)
        self.include_steps = rulebook.include
        self.rules = rulebook.rules
        self.is_passing = self.include_steps is None  # whether content is passed on at this point
        # The depth of the open element that was included, its role in the next stage, and whether it was included as
        # content and not only for its metadata.
        self.included_depth = 0
        self.included_role = replies.NONE
        self.is_content = False

    def open(self, tag: Tag, depth: int) -> int:
        self.matched.rules = None
        if not self.matcher.advance(tag, depth):
            return self.sink.open(tag, depth) if self.is_passing else self._open_outside(tag, depth)
        for steps, rule in self.rules:
            if self.matcher.matches_any(steps):
                self.matched.rules = [*self.matched.rules, rule] if self.matched.rules else [rule]
        if self.is_passing:
            return self.sink.open(tag, depth)
        if self.include_steps is not None and self.matcher.matches_any(self.include_steps):
            self.sink.insert("", True)
            return self._include(tag, depth, True)
        rules, self.matched.rules = self.matched.rules, None
        return replies.SKIP if rules and rules[0].action == "remove" else self._open_outside(tag, depth)

    def _open_outside(self, tag: Tag, depth: int) -> int:
        """Open an element outside `include`. It is passed on only if it gives the page's metadata or base URL."""
        id = tag.id
        if tag.foreign:
            return replies.NONE
        if id == tags.TITLE or (id == tags.SCRIPT and tag.contains(attributes.TYPE, b"ld+json")):
            return self._include(tag, depth, False)
        if id in (tags.META, tags.LINK, tags.BASE, tags.HTML):
            self.sink.open(tag, depth)
        return replies.SKIP if id in (tags.SCRIPT, tags.STYLE, tags.TEMPLATE) else replies.NONE

    def _include(self, tag: Tag, depth: int, is_content: bool) -> int:
        role = self.sink.open(tag, depth)
        if role == replies.SKIP:
            return role
        self.included_depth, self.included_role, self.is_content, self.is_passing = depth, role, is_content, True
        return replies.RULED

    def close(self, role: int, depth: int) -> None:
        if depth != self.included_depth:
            self.sink.close(role, depth)
            return
        if self.included_role != replies.NONE:
            self.sink.close(self.included_role, depth)
        if self.is_content:
            self.sink.insert("", True)
        self.included_depth, self.is_passing = 0, False

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.is_passing:
            self.sink.text(source, start, end)
