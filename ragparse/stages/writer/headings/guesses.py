"""Marks the short lines that look like headings. It sees one line at a time, so `finder` has the last word."""

import re

from ragparse.core import characters, codes, limits
from ragparse.core.markup import names
from ragparse.core.markup.names import NameTable
from ragparse.stages.writer.appearance import looks
from ragparse.stages.writer.headings import labels, ranks, wording
from ragparse.stages.writer.inline.run import Run

# A heading has no more words than this, unless they are in title case.
TITLE_WORDS = 14
# A paragraph of so many bytes is taken to be in the size of the body text.
BODY_SIZE = 100
# The ASCII letters that each label starts with, and the first bytes of any label. They spare most lines the pattern.
STEMS = NameTable({stem[0]: 1 for word in labels.RANKS if (stem := re.match("[a-z]+", word))})
_FIRST_BYTES = {word.upper().encode()[0] for word in [*labels.RANKS, "第"]}
MAY_START_LABEL = [byte in _FIRST_BYTES for byte in range(256)]


class Guess:
    rank: int  # one of `ranks`, or 0 for a line that can only be the title after a label
    title: str
    text: bytes  # as Markdown, without the emphasis that sets it off
    anchor: str | None
    label: str  # such as "item 1a", or nothing
    is_bare: bool  # whether it is a label alone
    is_first: bool  # whether its number is the first of a series
    is_set_off: bool


class Guesser:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.has_tags = False  # whether a heading tag has come since the last label
        self.has_labels = self.follows_label = self.follows_comma = False
        self.has_main_tags = False  # whether an <h1> or <h2> has come. Filings have only stray lower ones
        self.has_capitals = False  # whether a line has been in capitals since the last label
        self.body_size = 0

    def may_guess(self) -> bool:
        """A quick test of the run, which is a whole paragraph."""
        text, look = self.run.text, self.run.text_look
        if text.size >= BODY_SIZE and not look & looks.BOLD:
            self.body_size = look >> looks.SIZE_SHIFT
        # What follows "Best regards," is a name.
        is_signature = self.follows_comma
        self.follows_comma = 0 < text.size < BODY_SIZE and text.data[text.size - 1] == codes.COMMA
        if is_signature or not 0 < text.size <= limits.TITLE_CHARACTERS:
            self.follows_label = False
            return False
        if self.follows_label or (MAY_START_LABEL[text.data[0]] and self._has_stem()):
            return True
        if self.has_tags:
            return False
        may_be_capitals = text.size > 1 and not codes.LOWER_A <= text.data[1] <= codes.LOWER_Z
        return look & looks.STYLES != 0 or may_be_capitals or self._is_larger()

    def _has_stem(self) -> bool:
        text, key, at = self.run.text, 0, 0
        while at < min(text.size, 10) and characters.is_letter(text.data[at]):
            key = names.extend_key(key, characters.lower(text.data[at]))
            at += 1
        # The others are the last bytes of "§" and "第".
        if (
            0 < at < text.size - 1
            and text.data[at] == codes.SPACE
            and codes.LOWER_A <= text.data[at + 1] <= codes.LOWER_Z
        ):
            return False
        return (
            at < text.size and STEMS.get(key) != 0
            if at
            else text.size > 3 and (text.data[1] == 0xA7 or text.data[2] == 0xAC)
        )

    def _is_larger(self) -> bool:
        size = self.run.text_look >> looks.SIZE_SHIFT
        return size * 10 > self.body_size * 11 if self.body_size else size != looks.USUAL_SIZE

    def stated(self, level: int) -> Guess:
        return self._new(ranks.TAGGED - level, False)

    def _new(self, rank: int, is_set_off: bool) -> Guess:
        guess, title = Guess.__new__(Guess), self.run.text.decode(0, self.run.text.size)
        guess.rank, guess.title, guess.label = rank, title.replace("\n", " ")[: limits.TITLE_CHARACTERS], ""
        guess.is_bare, guess.is_first, guess.is_set_off = False, False, is_set_off
        return guess

    def guess(self, is_link: bool) -> Guess | None:
        text, look, follows_label = self.run.text, self.run.text_look, self.follows_label
        data, end, self.follows_label = text.data, text.size, False
        if (
            data[end - 1] == codes.COLON
            or wording.is_continued(data, 0, end)
            or wording.ends_with_page(data, 0, end, True)
        ):
            return None
        is_numbered = (
            data[0] in b"0123456789(IVX"
            and characters.search(data, 0, min(end, 5), b")" if data[0] == codes.LEFT_PARENTHESIS else b".") > 0
        )
        label = labels.read(text.decode(0, end).replace("\n", " ")) if is_numbered or self._has_stem() else None
        start = 0 if label is None else end - len(label.rest.encode())  # where the words after any label start
        if wording.is_in_capitals(data, start, end, label is not None or self.has_capitals or not self.has_labels):
            look, self.has_capitals = look | looks.CAPITALS, True
        is_set_off = look & (looks.BOLD | looks.CAPITALS) != 0 or self._is_larger()
        # A title that is set off may end with a full stop after its label.
        end -= start < end and label is not None and is_set_off and data[end - 1] == codes.PERIOD
        rank = 0 if label is None else label.rank
        if is_link and not (rank and look & looks.BOLD):
            return None
        if rank:
            rank = rank if start >= end or self._goes_with_label(start, end, is_set_off) else 0
        elif not self.has_tags and self._is_styled(label is not None, start, end, look, is_set_off):
            rank = _rank(look, 0 if label is None else label.depth)
        if not rank and not (follows_label and label is None and wording.is_title(data, 0, end, 2 * TITLE_WORDS)):
            return None
        guess = self._new(rank, is_set_off)
        if label is not None:
            guess.label, guess.is_first = label.name, label.is_first
            guess.is_bare = self.follows_label = start == text.size
        if rank >= ranks.LABELLED:
            self.has_capitals = False
            self.has_labels, self.has_tags = (
                True,
                self.has_tags and (self.has_main_tags or not (is_set_off and rank == ranks.ARTICLE)),
            )
        return guess

    def _goes_with_label(self, start: int, end: int, is_set_off: bool) -> bool:
        data = self.run.text.data
        if wording.ends_with_page(data, start, end, False) or (self.has_tags and not is_set_off):
            return False
        is_reserved = data[start] in b"[("
        return is_reserved or wording.is_title(data, start, end, 2 * TITLE_WORDS if is_set_off else TITLE_WORDS)

    def _is_styled(self, is_numbered: bool, start: int, end: int, look: int, is_set_off: bool) -> bool:
        """Whether a line that has no label, or only a number, may be a heading."""
        data = self.run.text.data
        if is_set_off:
            is_short = end <= BODY_SIZE or not self.run.multiline
            return (is_numbered and start >= end) or (is_short and wording.is_title(data, start, end, TITLE_WORDS))
        # A plain number in parentheses is a footnote's. Italics and underlines have many uses outside labelled parts.
        is_marked = data[0] != codes.LEFT_PARENTHESIS if is_numbered else self.has_labels and look & looks.STYLES != 0
        return is_marked and wording.is_title(data, start, end, TITLE_WORDS // 2)


def _rank(look: int, depth: int) -> int:
    """`depth` is how many parts the line's number has."""
    rank = look >> looks.SIZE_SHIFT << ranks.SIZE_SHIFT
    rank |= (ranks.CAPITALS if look & looks.CAPITALS else 0) | (ranks.BOLD if look & looks.BOLD else 0)
    rank |= (ranks.UNDERLINED if look & looks.UNDERLINED else 0) | (0 if look & looks.ITALIC else ranks.UPRIGHT)
    return rank | ranks.NUMBERED * (5 - min(depth, 4)) if depth else rank
