"""Which delimiter, if any, makes an emphasis render where it stands (CommonMark, 6.2).

`**Note:**text` and `**「注」**です` are not bold to a Markdown reader. Such a span is written as an HTML tag.
"""

import unicodedata

from ragparse.core import characters, codes
from ragparse.stages.writer.inline import spans
from ragparse.stages.writer.inline.run import Run

AS_HTML = 0
# The classes of character next to a delimiter. Markdown readers disagree on whether a symbol outside ASCII is
# punctuation, so a SYMBOL is treated as punctuation or as part of a word, whichever is worse in that place.
BLANK, PUNCTUATION, SYMBOL, WORD = range(4)
# What these spans write at their edges depends on their content, so the worst is assumed.
UNPREDICTABLE = spans.SUPERSCRIPT | spans.SUBSCRIPT | spans.RAW


def choose_delimiter(run: Run, edge: int, preferred: int, chosen: list[int]) -> int:
    """The delimiter byte for the span that opens at `edge`, or AS_HTML. `chosen` has those of earlier spans."""
    closing = run.partners[edge]
    before, after = _outside(run, edge, -1), _outside(run, closing, 1)
    if before == BLANK and after == BLANK and not _shares_place(run, edge, -1):
        return preferred
    # Emphasis and strong emphasis on the same text share one run of delimiters at each end.
    inner = edge + 1 if _is_doubled(run, edge) else edge
    if before >= SYMBOL and _inside(run, inner, 1) != WORD:
        return AS_HTML
    if after >= SYMBOL and _inside(run, run.partners[inner], -1) != WORD:
        return AS_HTML
    # Underscores do not make emphasis inside a word.
    delimiter = codes.ASTERISK if preferred == codes.UNDERSCORE and max(before, after) >= SYMBOL else preferred
    may_close = before >= SYMBOL or (before == PUNCTUATION and _inside(run, edge, 1) != WORD)
    if _follows_closer(run, edge, delimiter, chosen) or (may_close and _would_close(run, edge, delimiter, chosen)):
        return AS_HTML
    return delimiter


def _is_doubled(run: Run, edge: int) -> bool:
    """Whether this edge and the next open emphasis and strong emphasis on exactly the same text."""
    closing = run.partners[edge]
    if not (_shares_place(run, edge, 1) and _shares_place(run, closing, -1) and run.partners[edge + 1] == closing - 1):
        return False
    return run.edge_spans[edge] | run.edge_spans[edge + 1] == spans.EMPHASIS | spans.STRONG


def _shares_place(run: Run, edge: int, step: int) -> bool:
    """Whether the previous edge (`step` is -1) or the next (1) is at the same place in the text as this one."""
    return 0 <= edge + step < run.edge_count and run.places[edge + step] == run.places[edge]


def _outside(run: Run, edge: int, step: int) -> int:
    """The class of what is next to an edge, looking past other delimiters, which may merge with this one."""
    while _shares_place(run, edge, step):
        edge += step
        if not run.edge_spans[edge] & spans.DELIMITED:
            return WORD if run.edge_spans[edge] & UNPREDICTABLE else PUNCTUATION
    return _text_class(run, run.places[edge], step)


def _inside(run: Run, edge: int, step: int) -> int:
    return PUNCTUATION if _shares_place(run, edge, step) else _text_class(run, run.places[edge], step)


def _text_class(run: Run, place: int, step: int) -> int:
    if place == (0 if step < 0 else run.text.size):
        return BLANK
    data = run.text.data
    point = characters.code_point(data, characters.previous(data, place) if step < 0 else place)
    if point == codes.TILDE:
        # GitHub's reader skips a tilde and looks at the character beyond it, which could be of any class.
        return SYMBOL
    if point < codes.NON_ASCII:
        return BLANK if characters.is_blank(point) else WORD if characters.is_alphanumeric(point) else PUNCTUATION
    category = unicodedata.category(chr(point))[0]
    return PUNCTUATION if category == "P" else SYMBOL if category == "S" else WORD


def _follows_closer(run: Run, edge: int, delimiter: int, chosen: list[int]) -> bool:
    """Whether this opener would join the closer before it in a run of delimiters that readers split wrongly."""
    other = edge
    while _shares_place(run, other, -1):
        other -= 1
        if run.partners[other] < other and chosen[run.partners[other]] == delimiter:
            # `**a***b*` is read as meant. Anything more crowded may not be.
            alone = other == edge - 1 and not _shares_place(run, other, -1) and not _shares_place(run, edge, 1)
            in_word = _outside(run, edge, -1) == WORD and _inside(run, edge, 1) == WORD
            return not (alone and in_word and run.edge_spans[other] != run.edge_spans[edge])
    return False


def _would_close(run: Run, edge: int, delimiter: int, chosen: list[int]) -> bool:
    """Whether this opener could be read as closing a span round it.

    CommonMark's rule about multiples of three prevents that for a `*` inside a `**`, if neither touches a delimiter.
    """
    outer = edge - 1
    while outer >= 0:
        if run.partners[outer] < outer:
            outer = run.partners[outer]
        elif chosen[outer] == delimiter and run.places[outer] < run.places[edge]:
            return _is_crowded(run, outer) or _is_crowded(run, edge)
        outer -= 1
    return False


def _is_crowded(run: Run, edge: int) -> bool:
    """Whether another delimiter touches this one."""
    if _shares_place(run, edge, -1) and run.edge_spans[edge - 1] & spans.DELIMITED:
        return True
    return _shares_place(run, edge, 1) and run.edge_spans[edge + 1] & spans.DELIMITED != 0
