"""An incremental WHATWG tokenizer over UTF-8 bytes (HTML standard, 13.2.5).

It holds no whole token: text passes through in pieces, and comments and unwanted raw text are skipped.
Where a few bytes of look-ahead are missing it waits in front of them, and it reads nothing else twice.
Doctypes are skipped as bogus comments, which end at the same place.
"""

from ragparse.core import characters, codes, limits, native, words
from ragparse.core.backlog import Backlog
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup import names, references
from ragparse.core.markup.references import ReferenceReader
from ragparse.stages.html import states
from ragparse.stages.html.tag_reader import TagReader
from ragparse.stages.html.token_sink import TokenSink

# "</plaintext>" is the longest thing to recognise in raw text.
LOOK_AHEAD = 12
# A doctype says within this many bytes whether it is XHTML's.
DOCTYPE_SIZE = 64


def _stops(state: int, byte: int) -> bool:
    if byte >= codes.NON_ASCII or byte in b"<\r\0":
        return True
    if state in (states.DATA, states.RCDATA):
        return byte == codes.AMPERSAND
    if state in (states.SCRIPT_ESCAPED, states.SCRIPT_DOUBLE_ESCAPED):
        return byte == codes.HYPHEN
    return state == states.CDATA and byte == codes.RIGHT_BRACKET


# For each byte, a bit for each text state in which it needs a closer look.
STOPS = [sum(_stops(state, byte) << state for state in range(states.TEXT_STATE_COUNT)) for byte in range(256)]
# The states in which `_skip_plain` passes no byte that needs one.
READ_BY_WORDS = sum(1 << state for state in (states.DATA, states.RCDATA, states.RAWTEXT, states.SCRIPT))


def _skip_plain(data: Bytes, at: int) -> int:
    """The first byte that needs a closer look in the DATA state. A sentinel is one."""
    while True:
        word = native.load_word(data, at)
        marks = references.marks_to_decode(word) | words.ascii_equal(word, codes.LESS_THAN)
        if words.has_marks(marks):
            return at + words.first_marked(marks)
        at += 8


class Tokenizer:
    def __init__(self, sink: TokenSink, backlog: Backlog, state: int = states.DATA, raw_element: str = "") -> None:
        self.sink = sink
        self.backlog = backlog
        self.input = Buffer()
        self.position = 0
        self.state = state
        self.final = False
        self.waiting = False
        self.reader = TagReader(self.input)
        self.in_end_tag = False
        self.raw_key = names.key_of(raw_element)  # the element whose end tag ends raw text
        self.replacement = Buffer()
        self.references = ReferenceReader(self.replacement, False)

    def feed(self, piece: bytes) -> None:
        source = self.input
        if self.state != states.TAG_NAME:
            source.discard(self.position)
            self.position = 0
        elif source.size + len(piece) > source.capacity:
            self.reader.tag.squeeze(self.reader.entry)
            self.position = source.size
        source.write(piece)
        self.reader.end_input()
        self.resume()

    def close(self) -> None:
        self.final = True
        self.feed(b"")
        self.sink.finish()

    def resume(self) -> None:
        """Read until the input is used up or the backlog is full. In the latter case it must be called again."""
        at, size = self.position, self.input.size
        self.waiting = False
        if self.references.base:
            at = self.references.read_digits(self.input.data, at, size, self.final)
            self._emit_replacement()
        while at < size and self._may_go_on():
            if self.state == states.DATA:
                at = self._data(at)
            elif self.state == states.TAG_NAME:
                at = self._after_reading_tag(self.reader.resume(at))
            elif self.state == states.COMMENT:
                at = self._comment(at)
            elif self.state == states.BOGUS_COMMENT:
                at = self._bogus_comment(at)
            else:
                at = self._raw_text(at)
        self.position = at

    def _may_go_on(self) -> bool:
        return not self.waiting and (self.backlog.weight < limits.BACKLOG or self.final)

    def _must_wait(self, at: int, count: int) -> bool:
        self.waiting = at + count > self.input.size and not self.final
        return self.waiting

    def _data(self, at: int) -> int:
        data, size = self.input.data, self.input.size
        while at < size and self.state == states.DATA and self._may_go_on():
            if data[at + 1] == codes.LESS_THAN and data[at] in (codes.NEWLINE, codes.SPACE):
                # This is the commonest text of all, and needs no scan.
                at = self._literal(at)
            elif data[at] != codes.LESS_THAN:
                at = self._text(at)
            elif characters.is_letter(data[at + 1]):
                self.in_end_tag = False
                at = self._after_reading_tag(self.reader.begin(at + 1))
            elif data[at + 1] == codes.SLASH and characters.is_letter(data[at + 2]):
                at = self._end_tag(at)
            else:
                at = self._other_markup(at)
        return at

    def _end_tag(self, at: int) -> int:
        self.in_end_tag = True
        return self._after_reading_tag(self.reader.begin(at + 2))

    def _after_reading_tag(self, at: int) -> int:
        if self.reader.state != states.DATA:
            self.state = states.TAG_NAME
        elif self.in_end_tag:
            self.state = states.DATA
            self.sink.end_tag(self.reader.tag)
        else:
            self.state = self.sink.start_tag(self.reader.tag)
            self.raw_key = self.reader.tag.key
        return at

    def _other_markup(self, at: int) -> int:
        """A `<` that starts no tag."""
        data, size = self.input.data, self.input.size
        if self._must_wait(at, 3):
            return at
        following = data[at + 1]
        if following == codes.EXCLAMATION:
            return self._declaration(at)
        if following == codes.QUESTION and self._must_wait(at, len(b"<?xml ")):
            return at
        if characters.starts_with(data, at, size, b"<?xml") and characters.is_blank(data[at + 5]):
            self.sink.declare_xml()
        if following == codes.QUESTION or (following == codes.SLASH and at + 2 < size):
            self.state = states.BOGUS_COMMENT
            return at + 2
        return self._literal(at)

    def _declaration(self, at: int) -> int:
        data, size = self.input.data, self.input.size
        if self._must_wait(at, len(b"<![CDATA[")):
            return at
        if characters.starts_with(data, at, size, b"<!--"):
            if characters.starts_with(data, at + 4, size, b">"):
                return at + 5
            if characters.starts_with(data, at + 4, size, b"->"):
                return at + 6
            self.state = states.COMMENT
            return at + 4
        if self.sink.allows_cdata and self.input.extract(at, min(at + 9, size)) == b"<![CDATA[":
            self.state = states.CDATA
            return at + 9
        if characters.starts_with(data, at, size, b"<!doctype"):
            end = characters.find(data, at, min(at + DOCTYPE_SIZE, size), codes.GREATER_THAN)
            if end == size and self._must_wait(at, DOCTYPE_SIZE):
                return at
            if characters.search(data, at, end, b"//dtd xhtml") >= 0:
                self.sink.declare_xml()
        self.state = states.BOGUS_COMMENT
        return at + 2

    def _comment(self, at: int) -> int:
        data, size = self.input.data, self.input.size
        at = characters.find(data, at, size, codes.HYPHEN)
        if at == size or self._must_wait(at, len(b"--!>")):
            return at
        if data[at + 1] == codes.HYPHEN:
            last = at + 3 if data[at + 2] == codes.EXCLAMATION else at + 2
            if last < size and data[last] == codes.GREATER_THAN:
                self.state = states.DATA
                return last + 1
        return at + 1

    def _bogus_comment(self, at: int) -> int:
        at = characters.find(self.input.data, at, self.input.size, codes.GREATER_THAN)
        if at == self.input.size:
            return at
        self.state = states.DATA
        return at + 1

    def _raw_text(self, at: int) -> int:
        """Text that only its element's end tag, or `]]>`, can end."""
        data, size, state = self.input.data, self.input.size, self.state
        # In the other states more than a `<` matters.
        is_skipped = self.sink.discarding and state in (states.RCDATA, states.RAWTEXT, states.PLAINTEXT, states.SCRIPT)
        at = self._skip_raw_text(at) if is_skipped else self._text(at)
        if at == size or self.waiting or self._must_wait(at, LOOK_AHEAD):
            return at
        if state == states.CDATA:
            if characters.starts_with(data, at, size, b"]]>"):
                self.state = states.DATA
                return at + 3
        elif data[at] == codes.HYPHEN:
            if characters.starts_with(data, at, size, b"-->"):
                self.state = states.SCRIPT
        elif data[at + 1] == codes.SLASH:
            if state != states.PLAINTEXT and self._names_raw_element(at + 2):
                if state != states.SCRIPT_DOUBLE_ESCAPED:
                    return self._end_tag(at)
                self.state = states.SCRIPT_ESCAPED
        elif state == states.SCRIPT and characters.starts_with(data, at, size, b"<!--"):
            self.state = states.SCRIPT_ESCAPED
        elif state == states.SCRIPT_ESCAPED and self._names_raw_element(at + 1):
            self.state = states.SCRIPT_DOUBLE_ESCAPED
        return self._literal(at)

    def _skip_raw_text(self, at: int) -> int:
        """The next `<` that may matter. Scripts are two fifths of the web's bytes."""
        data, size = self.input.data, self.input.size
        while True:
            at = characters.find(data, at, size, codes.LESS_THAN)
            if at + 1 >= size or data[at + 1] in (codes.SLASH, codes.EXCLAMATION):
                return min(at, size)
            at += 1

    def _names_raw_element(self, at: int) -> bool:
        data, stop, key = self.input.data, min(at + LOOK_AHEAD - 3, self.input.size), 0
        while at < stop and characters.is_letter(data[at]):
            key = names.extend_key(key, characters.lower(data[at]))
            at += 1
        ends = characters.is_blank(data[at]) or data[at] in (codes.SLASH, codes.GREATER_THAN)
        return key != 0 and key == self.raw_key and at < self.input.size and ends

    def _literal(self, at: int) -> int:
        self.sink.text(self.input, at, at + 1)
        return at + 1

    def _text(self, at: int) -> int:
        """Pass text on, up to a byte that may be markup in this state."""
        data, size, stop = self.input.data, self.input.size, 1 << self.state
        while at < size and not self.waiting:
            start = at
            while True:
                if stop & READ_BY_WORDS:
                    at = _skip_plain(data, at)
                while not STOPS[data[at]] & stop:
                    at += 1
                length = 0
                while data[at] >= codes.NON_ASCII and (length := characters.validate(data, at, size)) > 0:
                    at += length
                if length <= 0:
                    break
            at = min(at, size)
            if at > start:
                self.sink.text(self.input, start, at)
            if at == size or data[at] in (codes.LESS_THAN, codes.HYPHEN, codes.RIGHT_BRACKET):
                break
            at = self._replace(at)
        return at

    def _replace(self, at: int) -> int:
        """Pass on what stands for a reference, a carriage return, a null or invalid UTF-8."""
        data, size = self.input.data, self.input.size
        byte, following = data[at], at + 1
        if byte == codes.AMPERSAND:
            following = self.references.read(data, at, size, self.final)
            self.waiting = following < 0
        elif byte == codes.CARRIAGE_RETURN:
            if not self._must_wait(at, 2) and data[following] != codes.NEWLINE:
                self.replacement.push(codes.NEWLINE)
        elif byte == codes.NULL_BYTE:
            kept = self.state in (states.DATA, states.CDATA)
            self.replacement.push_code_point(codes.NULL_BYTE if kept else codes.REPLACEMENT)
        else:
            length = characters.validate(data, at, size)
            if length or not self._must_wait(size, 1):
                self.replacement.push_code_point(codes.REPLACEMENT)
                following = at - length if length else size
        self._emit_replacement()
        return at if self.waiting else following

    def _emit_replacement(self) -> None:
        if self.replacement.size:
            self.sink.text(self.replacement, 0, self.replacement.size)
            self.replacement.truncate(0)
