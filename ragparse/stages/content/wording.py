"""Reads the start of a block's text: its punctuation, its words, and which of them the page has said of itself."""

from ragparse.core import characters, codes, native
from ragparse.core.blocks import Observation, Page
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup import names
from ragparse.stages.content import shape
from ragparse.stages.content.nodes import Node
from ragparse.stages.content.vocabulary import Vocabulary

# How many bytes at the start of a block are read for its words, and how many for its punctuation.
WORDS_SIZE, STOPS_SIZE = 80, 240
# A longer article would fill the table, and so seem to have every word.
ARTICLE_CHARACTERS = 20_000
# Each byte of a word in lower case, and 0 for a byte that separates words.
LETTERS = [byte if byte >= codes.NON_ASCII else (byte | codes.CASE_BIT) * chr(byte).isalpha() for byte in range(256)]
# From this first byte up come dashes, quotes and the scripts that have no spaces. Each character is a word of its own.
SINGLE = 0xE2
# Where the page has said a word. In the article, a word counts only after the same word as here.
TITLE, DESCRIPTION, ARTICLE = 1, 2, 4


class Sighting(Observation):
    """What the survey notes of a block. Sizes are in bytes of plain text."""

    node: Node  # the innermost block element round it
    size: int
    link_size: int
    image_size: int
    digest: int  # a hash of its size and its first words; blocks with the same digest are twins
    stops: int  # how many full stops, commas and CJK punctuation marks are near its start
    ends_sentence: bool
    introduces: bool  # whether it ends with a colon
    # Of its start: how many words and digits it has, their summed weights, and how many words the page has said.
    count: int
    digits: int
    score: int
    in_title: int
    in_description: int
    in_article: int
    words: list[str] | None  # recorded only for training

    def joined(self, parts: list[Observation]) -> Observation:
        row = _sighting(0)
        row.node = self.node
        for part in parts:
            assert isinstance(part, Sighting)
            row.size += part.size
            row.link_size += part.link_size
            row.digest = (row.digest * 33 + part.digest) & 0x1FFFFFF
        return row


def _sighting(size: int) -> Sighting:
    new = Sighting.__new__(Sighting)
    new.size, new.ends_sentence, new.introduces, new.words = size, False, False, None
    new.link_size = new.image_size = new.digest = new.stops = new.count = new.digits = new.score = 0
    new.in_title = new.in_description = new.in_article = 0
    return new


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.page: Page | None = None
        self.noted: dict[int, str] = {}  # for each of TITLE, DESCRIPTION and ARTICLE, the latest text
        if native.NEEDS_LISTS:
            self.claims = native.zeros(shape.CLAIM_SLOTS)  # by a word's key, where the page has said it

    def read(self, plain: Buffer, page: Page) -> Sighting:
        if page is not self.page:
            self.page = page
            self._note(page.title or "", TITLE)
            self._note(page.fields.get("description", ""), DESCRIPTION)
            self._note(page.article, ARTICLE)
        data, end, stops = plain.data, plain.size, 0
        sighting = _sighting(end)
        sighting.words = [] if self.vocabulary.records else None
        self._read_words(sighting, data, min(end, WORDS_SIZE), 0)
        for at in range(min(end, STOPS_SIZE) - 1):
            stops += ((data[at] == codes.PERIOD) | (data[at] == codes.COMMA)) & (data[at + 1] == codes.SPACE)
            # These bytes start CJK punctuation (U+3000 to U+303F) and full-width forms (U+FF00 to U+FF3F).
            stops += ((data[at] == 0xE3) & (data[at + 1] == 0x80)) | ((data[at] == 0xEF) & (data[at + 1] == 0xBC))
        last = characters.code_point(data, characters.previous(data, end)) if end else 0
        sighting.stops = stops
        is_mark = last in (codes.PERIOD, codes.EXCLAMATION, codes.QUESTION)
        sighting.ends_sentence = is_mark or last in (0x201D, 0x3002, 0xFF01, 0xFF1F)
        sighting.introduces = last in (codes.COLON, 0xFF1A)
        return sighting

    def _note(self, text: str, claim: int) -> None:
        if text and text is not self.noted.get(claim):
            self.noted[claim], data = text, text[:ARTICLE_CHARACTERS].encode(errors="replace")
            self._read_words(_sighting(0), data, len(data), claim)

    def _read_words(self, sighting: Sighting, data: Bytes, end: int, claim: int) -> None:
        """With a `claim`, the text is the page's own statement, and its words are entered in the table."""
        at = previous = 0
        digest = sighting.size
        while at < end:
            start, key, at = at, LETTERS[data[at]], at + 1
            if not key:
                sighting.digits += characters.is_digit(data[start])
                digest += data[start]
                continue
            stop = min(start + characters.width(data[start]), end) if key >= SINGLE else end
            while at < stop and 0 < LETTERS[data[at]] < SINGLE:
                key, at = names.extend_key(key, LETTERS[data[at]]), at + 1
            word, pair = key & (shape.CLAIM_SLOTS - 1), (key + previous * 33) & (shape.CLAIM_SLOTS - 1)
            previous, digest = word, (digest * 33 + word) & 0x1FFFFFF
            if claim:
                self.claims[pair if claim == ARTICLE else word] |= claim
                continue
            sighting.count += 1
            sighting.score += self.vocabulary.weights.get(key)
            sighting.in_title += self.claims[word] & TITLE != 0
            sighting.in_description += self.claims[word] & DESCRIPTION != 0
            sighting.in_article += self.claims[pair] & ARTICLE != 0
            if sighting.words is not None:
                sighting.words.append(native.bytes_of(data, start, at).lower().decode(errors="replace"))
        sighting.digest = digest & 0x1FFFFFF
