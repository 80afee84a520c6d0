"""Matches compiled selectors against each element, at its start tag.

Elements are numbered as they open. For each step (a compound selector) and each depth, the number of the last element
that matched is noted. Whether a parent, an ancestor or a sibling matched then takes a comparison or two, and end tags
need no work.
"""

from typing import TYPE_CHECKING

from ragparse.core import characters, codes, limits, native
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, names
from ragparse.core.markup.names import ATTRIBUTE_IDS
from ragparse.core.markup.tag import Tag

if TYPE_CHECKING:
    from ragparse.plugins.selectors import Compound

# Compiled, this is a 64-bit integer. A literal 1 would be too narrow to shift by up to 63.
ONE = 1


class Step:
    """One compound selector. It is shared by all documents, and never changes once compiled."""

    def __init__(self, compound: "Compound") -> None:
        self.name_key = 0 if compound.name is None else names.key_of(compound.name)
        self.left, self.combinator = compound.left, ord(compound.combinator)
        self.places, self.lists = compound.places, compound.lists
        wanted = compound.attributes + [("class", "~=", name, False) for name in compound.classes]
        self.tests = [AttributeTest(*test) for test in wanted]
        # These masks reject most elements quickly. They have a bit for each class and known attribute that is needed.
        self.class_bits = self.present = 0
        for name in compound.classes:
            encoded = name.encode()
            self.class_bits |= _class_bits(encoded, 0, len(encoded))
        for test in wanted:
            if test[0].lower() in ATTRIBUTE_IDS:
                self.present |= ONE << ATTRIBUTE_IDS[test[0].lower()]


class AttributeTest:
    def __init__(self, name: str, operator: str, value: str, ignores_case: bool) -> None:
        self.key = names.key_of(name)
        self.operator = 0 if operator == "exists" else ord(operator[0])
        self.value = value.encode().lower() if ignores_case else value.encode()
        self.ignores_case = ignores_case

    def holds(self, tag: Tag) -> bool:
        found = tag.value_by_key(self.key)
        if found is None or not self.operator:
            return found is not None
        size, length = found.size, len(self.value)
        if self.operator == codes.EQUALS:
            return size == length and self._is_at(found, 0)
        if not 0 < length <= size:
            return False
        if self.operator == codes.PIPE:
            return self._is_at(found, 0) and (size == length or found.data[length] == codes.HYPHEN)
        if self.operator in (codes.CARET, codes.DOLLAR):
            return self._is_at(found, 0 if self.operator == codes.CARET else size - length)
        for at in range(size - length + 1):
            if self._is_at(found, at) and (self.operator == codes.ASTERISK or _is_word(found, at, at + length)):
                return True
        return False

    def _is_at(self, found: Buffer, at: int) -> bool:
        wanted = self.value
        for offset in range(len(self.value)):
            byte = found.data[at + offset]
            if (characters.lower(byte) if self.ignores_case else byte) != wanted[offset]:
                return False
        return True


def _is_word(text: Buffer, start: int, end: int) -> bool:
    starts = start == 0 or characters.is_blank(text.data[start - 1])
    return starts and (end == text.size or characters.is_blank(text.data[end]))


def _class_bits(data: characters.Bytes, start: int, end: int) -> int:
    """A mask with a bit for the first byte of each class name. A character reference there sets every bit."""
    bits, previous = 0, codes.SPACE
    for at in range(start, end):
        if previous <= codes.SPACE < data[at]:
            bits |= ONE << (data[at] & 63) if data[at] != codes.AMPERSAND else names.KEY_MASK | ONE << 63
        previous = data[at]
    return bits


class Progress:
    """Where one step has matched in one document."""

    def __init__(self, step: Step) -> None:
        self.step = step
        if native.NEEDS_LISTS:
            self.matched = native.zeros(limits.STACK_SIZE)  # by depth, the number of the last element that matched
        self.displaced = 0  # the value that the latest match overwrote, which the sibling combinators need
        self.outermost_depth = 0  # the depth of the outermost match, which may have closed since


class Matcher:
    def __init__(self, steps: list[Step]) -> None:
        self.progress = [Progress(step) for step in steps]
        self.reads_classes = any(step.class_bits for step in steps)
        self.number = self.sibling = self.depth = 0
        if native.NEEDS_LISTS:
            self.numbers = native.zeros(limits.STACK_SIZE)  # by depth, the number of the latest element opened there
            self.children = native.zeros(limits.STACK_SIZE)  # by depth, how many children that element has had

    def advance(self, tag: Tag, depth: int) -> bool:
        """Take the next element, and return whether it matches any step."""
        self.number += 1
        self.depth, self.sibling = depth, self.numbers[depth]
        self.numbers[depth], self.children[depth] = self.number, 0
        self.children[depth - 1] += 1
        bits, has_match = 0, False
        if self.reads_classes and tag.has(attributes.CLASS):
            bits = _class_bits(tag.source.data, tag.start(attributes.CLASS), tag.end(attributes.CLASS))
        for progress in self.progress:
            step = progress.step
            if (step.name_key and step.name_key != tag.key) or step.present & ~tag.present or step.class_bits & ~bits:
                continue
            if self._matches(step, tag):
                has_match = True
                if not self._has_open_match(progress):
                    progress.outermost_depth = depth
                progress.displaced, progress.matched[depth] = progress.matched[depth], self.number
        return has_match

    def matches_any(self, steps: list[int]) -> bool:
        """Whether the current element has matched any of these steps."""
        for index in steps:
            progress = self.progress[index]
            if progress.matched[self.depth] == self.number:
                return True
        return False

    def _has_open_match(self, progress: Progress) -> bool:
        """Whether an ancestor of the current element matched the step."""
        depth = progress.outermost_depth
        return 0 < depth < self.depth and progress.matched[depth] == self.numbers[depth]

    def _matches(self, step: Step, tag: Tag) -> bool:
        if step.left >= 0 and not self._is_related(self.progress[step.left], step.combinator):
            return False
        for test in step.tests:
            if not test.holds(tag):
                return False
        # Each of these is the a and b of an `:nth-child(an+b)`.
        for stride, offset in step.places:
            beyond = self.children[self.depth - 1] - offset
            if beyond and (not stride or beyond * stride < 0 or abs(beyond) % abs(stride)):
                return False
        for wanted, steps in step.lists:
            if self.matches_any(steps) != wanted:
                return False
        return True

    def _is_related(self, left: Progress, combinator: int) -> bool:
        """Whether the step on the left of the combinator matched an ancestor, parent or sibling, as it requires."""
        depth = self.depth
        if combinator == codes.SPACE:
            return self._has_open_match(left)
        if combinator == codes.GREATER_THAN:
            return depth > 1 and left.matched[depth - 1] == self.numbers[depth - 1]
        # An earlier match at this depth is a sibling if it opened after the parent did.
        earlier = left.displaced if left.matched[depth] == self.number else left.matched[depth]
        return earlier > self.numbers[depth - 1] and (combinator == codes.TILDE or earlier == self.sibling)
