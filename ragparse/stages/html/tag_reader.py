"""The tokenizer's states inside a tag (HTML standard, 13.2.5.8 and 13.2.5.32-40).

Each state reads as far as it can, and leaves `state` unchanged if the input runs out. Sentinel bytes are kept just past
the end of the input. They stop the scanning loops here and in the tokenizer, which need not check the position.
"""

from ragparse.core import characters, codes
from ragparse.core.buffer import Buffer
from ragparse.core.markup import names
from ragparse.core.markup.names import ATTRIBUTE_IDS, TAG_IDS
from ragparse.core.markup.tag import Tag
from ragparse.stages.html import states
from ragparse.stages.html.spellings import Spellings

SENTINELS = b"><"
BLANKS = b" \t\n\f\r"
IS_BLANK = [byte in BLANKS for byte in range(256)]
ENDS_BARE_VALUE = [byte in BLANKS + b">" for byte in range(256)]
# What each byte adds to a name's key, or 0 if it ends the name.
IN_TAG_NAME = [0 if byte in BLANKS + b"/>" else bytes([byte]).lower()[0] or 0xFF for byte in range(256)]
IN_ATTRIBUTE_NAME = [0 if byte == codes.EQUALS else IN_TAG_NAME[byte] for byte in range(256)]
TAG_SPELLINGS, ATTRIBUTE_SPELLINGS = Spellings(TAG_IDS, " >"), Spellings(ATTRIBUTE_IDS, "=")


class TagReader:
    def __init__(self, source: Buffer) -> None:
        self.source = source
        self.tag = Tag(source)
        self.state = states.DATA  # DATA once the tag is whole
        self.entry = 0  # the index, in the tag's `starts` and `ends`, of the name or value being read
        self.key = 0  # the hash of the name so far
        self.quote = 0

    def end_input(self) -> None:
        """Put the sentinels after what the source now holds."""
        self.source.write(SENTINELS)
        self.source.truncate(self.source.size - len(SENTINELS))

    def begin(self, at: int) -> int:
        """Read the tag whose name starts at `at`."""
        data, size = self.source.data, self.source.size
        slot = TAG_SPELLINGS.find(data, at)
        if slot >= 0 and at + TAG_SPELLINGS.lengths[slot] < size:
            self.tag.reset(TAG_SPELLINGS.numbers[slot])
            self.tag.starts[0] = at
            at = self.tag.ends[0] = at + TAG_SPELLINGS.lengths[slot]
            self.entry = 0
        else:
            self.tag.reset(0)
            self._begin_entry(0, at)
            self.state = states.TAG_NAME
            at = self._tag_name(at)
            if at == size:
                return at
        if data[at] != codes.GREATER_THAN:
            at = self._usual_attributes(at)
        if data[at] == codes.GREATER_THAN and at < size:
            self.state = states.DATA
            return at + 1
        self.state = states.BEFORE_ATTRIBUTE
        return self.resume(at)

    def _usual_attributes(self, at: int) -> int:
        """Read whole attributes that are written as `name="value"`, which nearly all are, with no change of state."""
        data, size, tag = self.source.data, self.source.size, self.tag
        while IS_BLANK[data[at]]:
            at += 1
            slot = ATTRIBUTE_SPELLINGS.find(data, at)
            if slot >= 0:
                key, known = ATTRIBUTE_SPELLINGS.keys[slot], ATTRIBUTE_SPELLINGS.numbers[slot]
                name_end = at + ATTRIBUTE_SPELLINGS.lengths[slot]
            else:
                name_end = at = self._skip_blanks(at)
                key = 0
                while IN_ATTRIBUTE_NAME[data[name_end]]:
                    key = names.extend_key(key, IN_ATTRIBUTE_NAME[data[name_end]])
                    name_end += 1
                if name_end == at or data[name_end] != codes.EQUALS:
                    break
                known = tag.attribute_id(key)
            quote = data[name_end + 1]
            if quote not in (codes.DOUBLE_QUOTE, codes.SINGLE_QUOTE):
                break
            end = characters.find(data, name_end + 2, size, quote)
            if end >= size:
                break
            entry = self.entry = tag.add_attribute(key, known)
            tag.starts[entry - 1], tag.ends[entry - 1] = at, name_end
            tag.starts[entry], tag.ends[entry] = name_end + 2, end
            at = end + 1
        return at

    def resume(self, at: int) -> int:
        """Read on from `at` until the tag or the input ends, and return the position reached."""
        size = self.source.size
        if self.state == states.TAG_NAME:
            at = self._tag_name(at)
        while at < size and self.state != states.DATA:
            if self.state == states.BEFORE_ATTRIBUTE:
                at = self._before_attribute(at)
            if self.state == states.ATTRIBUTE_NAME:
                at = self._attribute_name(at)
            if self.state == states.AFTER_ATTRIBUTE_NAME:
                at = self._after_attribute_name(at)
            if self.state == states.BEFORE_VALUE:
                at = self._before_value(at)
            if self.state == states.QUOTED_VALUE:
                at = self._quoted_value(at)
            elif self.state == states.BARE_VALUE:
                at = self._bare_value(at)
        return at

    def _begin_entry(self, entry: int, at: int) -> None:
        self.entry, self.key = entry, 0
        self.tag.starts[entry] = self.tag.ends[entry] = at

    def _name(self, at: int, table: list[int]) -> int:
        data, key = self.source.data, self.key
        while table[data[at]]:
            key = names.extend_key(key, table[data[at]])
            at += 1
        self.key = key
        self.tag.ends[self.entry] = at
        return at

    def _skip_blanks(self, at: int) -> int:
        data = self.source.data
        while IS_BLANK[data[at]]:
            at += 1
        return at

    def _tag_name(self, at: int) -> int:
        at = self._name(at, IN_TAG_NAME)
        if at < self.source.size:
            self.tag.identify(self.key)
            self.state = states.BEFORE_ATTRIBUTE
        return at

    def _before_attribute(self, at: int) -> int:
        data = self.source.data
        while IS_BLANK[data[at]] or data[at] == codes.SLASH:
            self.tag.self_closing = data[at] == codes.SLASH
            at += 1
        if at == self.source.size:
            return at
        if data[at] == codes.GREATER_THAN:
            self.state = states.DATA
            return at + 1
        self.tag.self_closing = False
        self._begin_entry(2 * self.tag.count + 1, at)
        # The first byte is part of the name even if it is "=".
        self.key = IN_TAG_NAME[data[at]]
        self.state = states.ATTRIBUTE_NAME
        return at + 1

    def _attribute_name(self, at: int) -> int:
        at = self._name(at, IN_ATTRIBUTE_NAME)
        if at < self.source.size:
            self._begin_entry(self.tag.add_attribute(self.key, self.tag.attribute_id(self.key)), at)
            self.state = states.AFTER_ATTRIBUTE_NAME
        return at

    def _after_attribute_name(self, at: int) -> int:
        at = self._skip_blanks(at)
        if self.source.data[at] == codes.EQUALS:
            self.state = states.BEFORE_VALUE
            return at + 1
        if at < self.source.size:
            self.state = states.BEFORE_ATTRIBUTE
        return at

    def _before_value(self, at: int) -> int:
        at = self._skip_blanks(at)
        if at == self.source.size:
            return at
        self.quote = self.source.data[at]
        self.state = states.BARE_VALUE
        if self.quote in (codes.DOUBLE_QUOTE, codes.SINGLE_QUOTE):
            self.state = states.QUOTED_VALUE
            at += 1
        self.tag.starts[self.entry] = at
        return at

    def _quoted_value(self, at: int) -> int:
        at = characters.find(self.source.data, at, self.source.size, self.quote)
        if at >= self.source.size:
            self.tag.ends[self.entry] = self.source.size
            return self.source.size
        self.tag.ends[self.entry] = at
        self.state = states.BEFORE_ATTRIBUTE
        return at + 1

    def _bare_value(self, at: int) -> int:
        data = self.source.data
        while not ENDS_BARE_VALUE[data[at]]:
            at += 1
        self.tag.ends[self.entry] = at
        if at < self.source.size:
            self.state = states.BEFORE_ATTRIBUTE
        return at
