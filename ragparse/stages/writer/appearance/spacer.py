"""Keeps apart the words of inline elements that a browser shows apart, though no space is written between them.

Style sheets are not read, so this only gives the run a hint. `inline/spacing` weighs it against the two characters.
"""

from ragparse.core import characters, codes, limits, native
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.names import by_tag
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.controls import HeldControl
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.inline import hints, spans
from ragparse.stages.writer.inline.run import Run

# A field holds one thing, such as a name or a date. Two emphases side by side are fields only if their names differ.
FIELD, EMPHASIS = 1, 2
KINDS = by_tag({FIELD: "a address small span time", EMPHASIS: "b em i strong"})
# A word processor names its runs as "c12" or "font3". A field's class is a word: longer than this, with no number.
RUN_CLASS_SIZE = 3
LETTER_SIZE = 7  # the bytes of a letter after a space and a quotation mark
SCRIPTS = spans.SUPERSCRIPT | spans.SUBSCRIPT | spans.RUBY


class Spacer:
    def __init__(self, run: Run, control: HeldControl) -> None:
        self.run = run
        self.control = control
        if native.NEEDS_LISTS:
            # Of the latest element at each depth: its id, whether it spreads its children, and where its text starts.
            self.ids, self.spreads = native.zeros(limits.STACK_SIZE), native.zeros(limits.STACK_SIZE)
            self.starts = native.zeros(limits.STACK_SIZE)

    def open(self, tag: Tag, depth: int, role: int, found: int) -> int:
        """Take any element, with its meanings. Return the bits to add to its role if `close` is to be called."""
        extras = 0
        if self.run.hint == hints.WRAPPED:
            self.run.hint = hints.NONE
        if not role & roles.IS_BOX and (found & (meanings.BLOCK | meanings.APART) or self.spreads[depth - 1]):
            extras = self._set_apart(tag, depth, role, found)
        elif tag.is_adjacent and not role & roles.IS_BOX and (self.control.depth or not self.run.gap):
            self._after_sibling(tag, depth, found)
        self.ids[depth], self.spreads[depth] = tag.id, found & meanings.SPREAD != 0
        self.starts[depth] = self.run.text.size
        return extras

    def _set_apart(self, tag: Tag, depth: int, role: int, found: int) -> int:
        if role & roles.IS_STYLE and role & SCRIPTS:
            return 0
        extras = roles.ENDS_LINE if found & meanings.BLOCK else roles.ENDS_WORD
        if not (tag.is_adjacent and self.ids[depth] == tag.id and self._is_one_letter(depth)):
            self._separate(hints.NEW_LINE if extras == roles.ENDS_LINE else hints.APART)
        return extras

    def close(self, extras: int, depth: int) -> None:
        if not self._is_one_letter(depth):
            self._separate(hints.NEW_LINE if extras & roles.ENDS_LINE else hints.APART)

    def _after_sibling(self, tag: Tag, depth: int, found: int) -> None:
        is_custom = tag.id >= tags.FIRST_UNKNOWN and not tag.is_prefixed()
        if not (KINDS[tag.id] or is_custom) or (KINDS[tag.id] == EMPHASIS and self.ids[depth] == tag.id):
            return
        if found & meanings.RUN or tag.has(attributes.STYLE) or tag.has(attributes.LANG) or self._is_one_letter(depth):
            return
        if not tag.has(attributes.CLASS):
            self._separate(hints.NAMED_FIELD if tag.id == tags.TIME or is_custom else hints.FIELD)
        elif tag.end(attributes.CLASS) - tag.start(attributes.CLASS) > RUN_CLASS_SIZE and not _is_numbered(tag):
            self._separate(hints.NAMED_FIELD)

    def _is_one_letter(self, depth: int) -> bool:
        """Whether the latest element at this depth held one letter, as a drop capital or an animated word's do."""
        text, start = self.run.text, self.starts[depth]
        if not start < text.size <= start + LETTER_SIZE:
            return False
        last = characters.previous(text.data, text.size)
        point = characters.code_point(text.data, last)
        if characters.is_cjk(point) or not chr(point).isalpha():
            return False
        before = (
            codes.SPACE if last <= start else characters.code_point(text.data, characters.previous(text.data, last))
        )
        return not chr(before).isalnum() and characters.count(text.data, start, text.size) <= 3

    def _separate(self, hint: int) -> None:
        if self.control.depth and self.control.role == roles.BUTTON:
            self.control.add(b" ", 0, 1)
        else:
            self.run.suggest(hint)


def _is_numbered(tag: Tag) -> bool:
    return characters.is_digit(tag.source.data[tag.end(attributes.CLASS) - 1]) and not tag.contains(
        attributes.CLASS, b"-"
    )
