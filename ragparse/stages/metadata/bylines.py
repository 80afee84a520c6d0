"""Looks in a page's body for what its head leaves out: the author and the date.

This reads every class name, which would slow chunking, so only `inspect` does it.
"""

import re
from functools import lru_cache

from ragparse.core import characters, codes, limits, native, replies
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup import attributes, names, tags
from ragparse.core.markup.names import NameTable
from ragparse.core.markup.tag import Tag
from ragparse.core.sinks import ElementSink, Relay
from ragparse.stages.metadata import values
from ragparse.stages.metadata.reader import PageReader

# A date in plain text counts only if its line has at most LINE_SIZE bytes. It ranks higher if it is within NEAR_TITLE
# bytes of text after an h1.
LINE_SIZE, NEAR_TITLE = 120, 600
_BYLINE = re.compile(r"(?i)author|byline|by-line|writer")
_DATELINE = re.compile(r"(?i)(?<![a-z])date|publish|posted|timestamp|byline|(?:post|entry|article)[-_]*(?:meta|info)")
# Names of the parts of a page whose authors and dates are not the page's own.
_ELSEWHERE = re.compile(r"(?i)comment|related|sidebar|footer|testimonial|review|widget")
# The first four letters of each word in those three patterns. An element with none of them needs no pattern run.
_STEMS = NameTable(
    {word[:4]: 1 for pattern in (_BYLINE, _DATELINE, _ELSEWHERE) for word in re.findall(r"[a-z-]{4,}", pattern.pattern)}
)
IS_BYLINE, IS_DATELINE, IS_ELSEWHERE = 1, 2, 4
_AFTER_NAME = re.compile(r"(?i)\s*(?:[|•·—–/]| - |\b(?:on|in|updated|published|posted|last)\b|\d).*")
_NAME = re.compile(r"(?:[^\W\d_a-z][^\s\d]*|de|van|von|and|&)(?: (?:[^\W\d_a-z][^\s\d]*|de|van|von|and|&)){1,5}")


def _has_stem(tag: Tag, attribute: int) -> bool:
    if not tag.has(attribute):
        return False
    data = tag.source.data
    for at in range(tag.start(attribute), tag.end(attribute) - 3):
        key = 0
        for offset in range(4):
            key = names.extend_key(key, data[at + offset] | codes.CASE_BIT)
        if _STEMS.get(key):
            return True
    return False


@lru_cache(maxsize=256)
def _meanings(words: str) -> int:
    found = IS_BYLINE * bool(_BYLINE.search(words)) | IS_DATELINE * bool(_DATELINE.search(words))
    return found | IS_ELSEWHERE * bool(_ELSEWHERE.search(words))


def _named_as(tag: Tag) -> int:
    """What the element's names suggest that it is."""
    if _has_stem(tag, attributes.CLASS) or _has_stem(tag, attributes.REL) or _has_stem(tag, attributes.ITEMPROP):
        return _meanings(
            f"{tag.string(attributes.CLASS)} {tag.string(attributes.REL)} {tag.string(attributes.ITEMPROP)}"
        )
    return 0


class BylineFinder(Relay):
    def __init__(self, sink: ElementSink, page: PageReader) -> None:
        Relay.__init__(self, sink)
        self.page = page
        self.has_heading = False
        self.line = Buffer()  # the text since the last start tag
        self.since_heading = 0
        # The open elements being watched, by depth. Each has its role in the next stage, whether it is a byline or a
        # dateline, and where that text starts in `watched_text`.
        self.watched: dict[int, tuple[int, int, int]] = {}
        self.watched_text = Buffer()
        self.wanted_size = 0  # `watched_text` stops growing at this size, which is enough for the innermost one
        self.elsewhere_depth = 0  # the depth of the open footer, sidebar or the like, or 0

    def open(self, tag: Tag, depth: int) -> int:
        if self.line.size:
            self._read_line()
        if self.watched_text.size < self.wanted_size:
            self.watched_text.push(codes.SPACE)
        kind = self._kind(tag, depth)
        role = self.sink.open(tag, depth)
        if role == replies.SKIP or not (kind or depth == self.elsewhere_depth):
            self.elsewhere_depth *= depth != self.elsewhere_depth
            return role
        self.watched[depth] = role, kind, self.watched_text.size
        self.wanted_size = self.watched_text.size + limits.BYLINE_SIZE
        return replies.WATCHED

    def _kind(self, tag: Tag, depth: int) -> int:
        """IS_BYLINE, IS_DATELINE, both or neither."""
        if tag.id == tags.H1:
            self.has_heading, self.since_heading = True, 0
            return 0
        if self.elsewhere_depth or tag.id in (tags.HTML, tags.BODY, tags.META, tags.LINK):
            return 0
        kind = _named_as(tag)
        # Before the first h1, a name such as "has-sidebar" describes the layout of the whole page, and is ignored.
        if tag.id in (tags.FOOTER, tags.ASIDE, tags.NAV) or (self.has_heading and kind & IS_ELSEWHERE):
            self.elsewhere_depth = depth
            return 0
        if tag.id == tags.TIME:
            self.page.offer("<time>", tag.string(attributes.DATETIME))
            kind |= IS_DATELINE
        if tag.id == tags.A and tag.contains(attributes.HREF, b"/author"):
            kind |= IS_BYLINE
        return kind & ~IS_ELSEWHERE

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.watched_text.size < self.wanted_size:
            self.watched_text.append(source.data, start, min(end, start + self.wanted_size - self.watched_text.size))
        self.line.append(source.data, start, min(end, start + limits.BYLINE_SIZE - self.line.size))
        self.sink.text(source, start, end)

    def _read_line(self) -> None:
        """Offer the line as a date if it is short and has a year."""
        data, end = self.line.data, self.line.size
        self.line.truncate(0)
        start = characters.skip_blanks(data, 0, end)
        size, follows_blank, has_year = 0, False, False
        for at in range(start, characters.trim_blanks(data, start, end)):
            is_blank = characters.is_blank(data[at])
            size += not (is_blank & follows_blank)
            follows_blank = is_blank
            has_year = has_year or (at + 4 <= end and _is_year(data, at))
        if has_year and size <= LINE_SIZE:
            is_near = self.has_heading and self.since_heading < NEAR_TITLE
            text = native.bytes_of(data, start, end).decode(errors="ignore")
            self.page.offer("<near-title>" if is_near else "<text>", text)
        self.since_heading += size

    def finish(self) -> None:
        self._read_line()
        self.page.offer("<url>", str(self.page.found.get("canonical", "")))
        self.sink.finish()

    def close(self, role: int, depth: int) -> None:
        if role == replies.WATCHED:
            role = self._close_watched(depth)
        if role != replies.NONE:
            self.sink.close(role, depth)

    def _close_watched(self, depth: int) -> int:
        role, kind, start = self.watched.pop(depth)
        size = self.watched_text.size
        text = self.watched_text.extract(min(start, size), min(start + limits.BYLINE_SIZE, size)).decode(
            errors="ignore"
        )
        self.wanted_size = next(reversed(self.watched.values()))[2] + limits.BYLINE_SIZE if self.watched else 0
        self.watched_text.truncate(min(self.wanted_size, size))
        self.elsewhere_depth *= depth != self.elsewhere_depth
        if kind & IS_BYLINE and self.page.wants("<byline>"):
            self._offer("<byline>", " ".join(text.split()))
        if kind & IS_DATELINE and self.page.wants("<dateline>"):
            self._offer("<dateline>", " ".join(text.split()))
        return role

    def _offer(self, source: str, text: str) -> None:
        if source == "<byline>":
            name = _AFTER_NAME.sub("", values.clean("author", text)).strip(" ,")
            text = name if _NAME.fullmatch(name) and "author" not in name.lower() else ""
        self.page.offer(source, text if len(text) < 160 else "")


def _is_year(data: Bytes, at: int) -> bool:
    if not (characters.is_digit(data[at]) and characters.is_digit(data[at + 2]) and characters.is_digit(data[at + 3])):
        return False
    return characters.starts_with(data, at, at + 2, b"19") or characters.starts_with(data, at, at + 2, b"20")
