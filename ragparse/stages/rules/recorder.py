"""Holds an element whose rule is a function, until its children can be converted and the function called.

If every function returns None, or the recording outgrows `limits.RULE_WINDOW`, the element is passed on as if those
rules had not matched.
"""

from collections.abc import Callable
from itertools import takewhile

from ragparse.core import limits, replies
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag
from ragparse.core.sinks import ElementSink, Relay
from ragparse.plugins import Element, Rule
from ragparse.stages.rules.actions import writes_block
from ragparse.stages.rules.matched import Matched
from ragparse.stages.rules.playback import Closing, Insertion, Opening, Player, Recording

# What each recorded tag counts towards the limit, on top of the length of its markup.
TAG_SIZE = 16


class Recorder(Relay):
    def __init__(self, sink: ElementSink, matched: Matched, convert: Callable[[list[Recording]], str]) -> None:
        Relay.__init__(self, sink)
        self.matched = matched
        self.convert = convert
        self.player = Player(sink, matched)
        self.is_skipping = False  # whether the input is inside a replayed element that the sink chose to skip
        self.events: list[Recording] = []
        # For each open element whose rule is a function: its depth, and the index of its opening in `events`.
        self.held: list[tuple[int, int]] = []
        self.size = 0

    def open(self, tag: Tag, depth: int) -> int:
        if self.is_skipping:
            return replies.SKIP
        if self.matched.rules and callable(self.matched.rules[0].action):
            self.held.append((depth, len(self.events)))
        elif not self.held:
            return self.sink.open(tag, depth)
        elif not self.matched.rules and self.sink.would_skip(tag):
            return replies.SKIP
        opening = Opening(tag.name(), tag.pairs(), tag.self_closing, tag.foreign, self.matched.rules or [], depth)
        self._record(opening, len(tag.markup()) + TAG_SIZE)
        return replies.RECORDED

    def close(self, role: int, depth: int) -> None:
        if role != replies.RECORDED:
            self.sink.close(role, depth)
        elif not self.held or depth < self.held[0][0]:
            self.player.close(depth)
            self.is_skipping = self.player.skipped_depth != 0
        else:
            self.events.append(Closing(depth))
            while self.held and self.held[len(self.held) - 1][0] >= depth:
                self._call(self.held.pop()[1])
            if not self.held:
                self._play()

    def text(self, source: Buffer, start: int, end: int) -> None:
        if not self.held:
            if not self.is_skipping:
                self.sink.text(source, start, end)
            return
        text, last = source.extract(start, end), self.events[len(self.events) - 1]
        # Text can arrive a byte at a time. Short pieces are joined, or their objects would take far more memory.
        if isinstance(last, bytes) and len(last) < 256:
            text = last + text
            self.events.pop()
        self._record(text, end - start)

    def _record(self, event: Recording, size: int) -> None:
        self.events.append(event)
        self.size += size
        if self.size > limits.RULE_WINDOW:
            self._play()

    def _play(self) -> None:
        events, self.events, self.held, self.size = self.events, [], [], 0
        self.player.play(events)
        self.is_skipping = self.player.skipped_depth != 0

    def _call(self, first: int) -> None:
        """Call the functions of the element recorded from `first` on. The first result replaces its events."""
        opening, children = self.events[first], self.events[first + 1 :]
        assert isinstance(opening, Opening)
        tag, text = opening.tag(), "".join(map(_text_of, children))
        element = Element(tag.name(), tag.pairs(), self.convert(children), text)
        for rule in takewhile(_is_function, opening.rules):
            assert callable(rule.action)
            markdown = rule.action(element)
            if markdown is not None:
                if not isinstance(markdown, str):
                    raise TypeError(f"the rule for {rule.selector!r} must return a str or None, not {markdown!r}")
                as_block = writes_block(rule, tag, self.sink) or (rule.block is None and "\n" in markdown.strip())
                self.events[first:] = [Insertion(markdown, as_block, text)]
                return


def _is_function(rule: Rule) -> bool:
    return callable(rule.action)


def _text_of(event: Recording) -> str:
    return event.decode() if isinstance(event, bytes) else event.text if isinstance(event, Insertion) else ""
