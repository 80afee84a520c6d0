"""Where prose may be cut: between lines, sentences, words and characters.

A boundary is the position at which the text before it ends. Each `last_` function searches backwards as far as
`lowest`, and returns 0 if it finds none.
"""

import unicodedata

from ragparse.core import characters, codes, kinds
from ragparse.core.buffer import Buffer

# The bytes that can start a sentence's final mark: ASCII's, and the lead bytes of the Arabic, Devanagari and CJK ones.
MAY_END_SENTENCE = [byte in b".!?\xd8\xe0\xe3\xef" for byte in range(256)]
ABBREVIATIONS = frozenset(b"Mr Mrs Ms Dr Prof St No vs Fig al e.g i.e cf Inc Jr Sr".split())


def is_glued(text: Buffer, at: int) -> bool:
    """Whether a cut at `at` would fall inside a link, code span or formula."""
    return text.flags_at(at) & kinds.GLUED != 0


def last_line_end(text: Buffer, lowest: int, at: int) -> int:
    data = text.data
    while at >= lowest:
        if data[at] == codes.NEWLINE and not is_glued(text, at):
            return at
        at -= 1
    return 0


def last_sentence_end(text: Buffer, lowest: int, highest: int) -> int:
    data, at = text.data, highest - 1
    while at >= lowest:
        if MAY_END_SENTENCE[data[at]]:
            end = _sentence_end(text, lowest, at)
            if 0 < end <= highest and not is_glued(text, end):
                return end
        at -= 1
    return 0


def _sentence_end(text: Buffer, lowest: int, at: int) -> int:
    """If the character at `at` ends a sentence, the position after it and any closing quotes. Otherwise 0."""
    data, point = text.data, characters.code_point(text.data, at)
    # CJK marks end a sentence with no space after them. The other two are Arabic's question mark and the danda.
    is_wide = point in (0x3002, 0xFF01, 0xFF1F, 0xFF61)
    if not is_wide and point >= codes.NON_ASCII and point not in (0x061F, 0x0964):
        return 0
    end = at + characters.width(data[at])
    stop = min(end + 12, text.size)
    while end < stop and _closes(characters.code_point(data, end)):
        end += characters.width(data[end])
    if end + 1 >= text.size or is_wide:
        return end if end < text.size and not _joins(text, end) else 0
    if not characters.is_blank(data[end]) or codes.LOWER_A <= data[end + 1] <= codes.LOWER_Z:
        return 0
    # The full stop of an initial or an abbreviation does not end the sentence.
    start = at
    while start > lowest and at - start < 5 and data[start - 1] > codes.LEFT_PARENTHESIS:
        start -= 1
    is_initial = at - start == 1 and codes.UPPER_A <= data[start] <= codes.UPPER_Z
    return 0 if is_initial or (at - start < 5 and text.extract(start, at) in ABBREVIATIONS) else end


def _closes(point: int) -> bool:
    """Whether this is a closing quote, bracket or emphasis mark, which belongs to the sentence before it."""
    if point < codes.NON_ASCII:
        return point in b"\"')]*_~"
    return point in (0xBB, 0x2019, 0x201D, 0x300D, 0x300F, 0xFF09)


def is_word_edge(text: Buffer, at: int) -> bool:
    """Whether a word ends at `at`: before a blank, or before a CJK character, which needs none."""
    byte = text.data[at]
    if byte < 0xE3:
        return characters.is_blank(byte)
    return characters.is_cjk(characters.code_point(text.data, at))


def last_word_end(text: Buffer, lowest: int, at: int, through_glue: bool) -> int:
    """The last end of a word. With `through_glue`, it may be inside a link, code span or formula."""
    fallback = 0
    while at >= lowest:
        if is_word_edge(text, at) and (through_glue or not is_glued(text, at)):
            # In CJK text, a cut at a blank or after punctuation is better than one between any two characters.
            if text.data[at] < codes.NON_ASCII or _follows_pause(text, at):
                return at
            fallback = fallback or at
        at -= 1
    return fallback


def _follows_pause(text: Buffer, at: int) -> bool:
    point = characters.code_point(text.data, characters.previous(text.data, at))
    return point in (0x3001, 0x3002, 0xFF0C, 0xFF1A, 0xFF1B)


def next_word_end(text: Buffer, at: int, end: int) -> int:
    while at < end and (not is_word_edge(text, at) or is_glued(text, at)):
        at += 1
    return at


def next_word_start(text: Buffer, at: int, end: int, lowest: int) -> int:
    """The first place from `at` where a word starts outside any link, code span or formula, or else `end`.

    `lowest` is a place where the caller knows that a word starts, whatever comes before it.
    """
    data = text.data
    while at < end:
        is_free = not characters.is_blank(data[at]) and not is_glued(text, at)
        if is_free and (at == lowest or characters.is_blank(data[at - 1]) or is_word_edge(text, at)):
            break
        at += 1
    return at


def last_character_end(text: Buffer, lowest: int, at: int) -> int:
    """The last place that splits neither a combining sequence nor a backslash from what it escapes."""
    while at >= lowest:
        is_escaped = text.data[at - 1] == codes.BACKSLASH and text.data[at] != codes.BACKSLASH
        if not is_escaped and not characters.is_continuation(text.data[at]) and not _joins(text, at):
            return at
        at -= 1
    return 0


def _joins(text: Buffer, at: int) -> bool:
    """Whether the character at `at` is drawn as one with the character before it."""
    data = text.data
    if data[at] < codes.NON_ASCII:
        return False
    point, previous = characters.code_point(data, at), characters.previous(data, at)
    if codes.ZERO_WIDTH_JOINER in (point, characters.code_point(data, previous)):
        return True
    # Skin tones, the tags of a subdivision's flag, and the vowels and finals of decomposed Hangul.
    if 0x1F3FB <= point <= 0x1F3FF or 0xE0020 <= point <= 0xE007F or 0x1160 <= point <= 0x11FF:
        return True
    if _is_flag_letter(point):
        # A flag is a pair of these letters, so this one completes a flag if an odd number come before it.
        count = 0
        while at >= 4 * (count + 1) and data[at - 4 * (count + 1)] == 0xF0:
            if not _is_flag_letter(characters.code_point(data, at - 4 * (count + 1))):
                break
            count += 1
        return count % 2 == 1
    return not characters.is_cjk(point) and unicodedata.category(chr(point))[0] == "M"


def _is_flag_letter(point: int) -> bool:
    return 0x1F1E6 <= point <= 0x1F1FF
