"""Looks in a page's body for what its head leaves out: the author, the date and the plain title.

This reads every class name, which would slow chunking, so only `inspect` does it.
"""

import re

from ragparse.core import limits, replies
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.core.sinks import ElementSink, Relay
from ragparse.stages.metadata import values
from ragparse.stages.metadata.reader import PageReader

# A date in plain text counts only if its line has at most LINE_SIZE bytes. It ranks higher if it is within NEAR_TITLE
# bytes of text after an h1.
LINE_SIZE, NEAR_TITLE = 120, 600
_YEAR = re.compile(rb"(?:19|20)\d\d")
_BYLINE = re.compile(r"(?i)author|byline|by-line|writer")
_DATELINE = re.compile(r"(?i)(?<![a-z])date|publish|posted|timestamp|byline|(?:post|entry|article)[-_]*(?:meta|info)")
# Names of the parts of a page whose authors and dates are not the page's own.
_ELSEWHERE = re.compile(r"(?i)comment|related|sidebar|footer|testimonial|review|widget")
_AFTER_NAME = re.compile(r"(?i)\s*(?:[|•·—–/]| - |\b(?:on|in|updated|published|posted|last)\b|\d).*")
_NAME = re.compile(r"(?:[^\W\d_a-z][^\s\d]*|de|van|von|and|&)(?: (?:[^\W\d_a-z][^\s\d]*|de|van|von|and|&)){1,5}")
_SEPARATOR = re.compile(r" [|•·—–»:-]+ ")


class BylineFinder(Relay):
    def __init__(self, sink: ElementSink, page: PageReader) -> None:
        super().__init__(sink)
        self.page = page
        self.has_heading = False
        self.line = bytearray()  # the text since the last start tag
        self.since_heading = 0
        # The open elements being watched, by depth. Each has its role in the next stage, the sources that its text will
        # be offered as, and where that text starts in `watched_text`.
        self.watched: dict[int, tuple[int, list[str], int]] = {}
        self.watched_text = bytearray()
        self.wanted_size = 0  # `watched_text` stops growing at this size, which is enough for the innermost one
        self.elsewhere_depth = 0  # the depth of the open footer, sidebar or the like, or 0

    def open(self, tag: Tag, depth: int) -> int:
        self._read_line()
        self.watched_text += b" " * (len(self.watched_text) < self.wanted_size)
        sources = self._sources(tag, depth)
        role = self.sink.open(tag, depth)
        if role == replies.SKIP or not (sources or depth == self.elsewhere_depth):
            self.elsewhere_depth *= depth != self.elsewhere_depth
            return role
        self.watched[depth] = role, sources, len(self.watched_text)
        self.wanted_size = len(self.watched_text) + limits.BYLINE_SIZE
        return replies.WATCHED

    def _sources(self, tag: Tag, depth: int) -> list[str]:
        """The sources, as `PageReader.offer` names them, that this element's text should be offered as."""
        if tag.id == tags.H1:
            self.has_heading, self.since_heading = True, 0
            return []
        if self.elsewhere_depth or tag.id in (tags.HTML, tags.BODY, tags.META, tags.LINK):
            return []
        names = " ".join(map(tag.string, (attributes.CLASS, attributes.REL, attributes.ITEMPROP)))
        # Before the first h1, a name such as "has-sidebar" describes the layout of the whole page, and is ignored.
        if tag.id in (tags.FOOTER, tags.ASIDE, tags.NAV) or (self.has_heading and _ELSEWHERE.search(names)):
            self.elsewhere_depth = depth
            return []
        if tag.id == tags.TIME:
            self.page.offer("<time>", tag.string(attributes.DATETIME))
        is_byline = _BYLINE.search(names) or (tag.id == tags.A and tag.contains(attributes.HREF, b"/author"))
        is_dateline = tag.id == tags.TIME or _DATELINE.search(names)
        return ["<byline>"] * bool(is_byline) + ["<dateline>"] * bool(is_dateline)

    def text(self, source: Buffer, start: int, end: int) -> None:
        if (room := self.wanted_size - len(self.watched_text)) > 0:
            self.watched_text += source.extract(start, min(end, start + room))
        self.line += source.extract(start, min(end, start + max(limits.BYLINE_SIZE - len(self.line), 0)))
        self.sink.text(source, start, end)

    def _read_line(self) -> None:
        line = b" ".join(self.line.split())
        self.line.clear()
        if len(line) <= LINE_SIZE and _YEAR.search(line):
            is_near = self.has_heading and self.since_heading < NEAR_TITLE
            self.page.offer("<near-title>" if is_near else "<text>", line.decode(errors="ignore"))
        self.since_heading += len(line)

    def finish(self) -> None:
        self._read_line()
        self.page.offer("<url>", str(self.page.found.get("canonical", "")))
        self.sink.finish()

    def close(self, role: int, depth: int) -> None:
        if role == replies.WATCHED:
            role, sources, start = self.watched.pop(depth)
            text = self.watched_text[start : start + limits.BYLINE_SIZE]
            self.wanted_size = next(reversed(self.watched.values()))[2] + limits.BYLINE_SIZE if self.watched else 0
            del self.watched_text[self.wanted_size :]
            self.elsewhere_depth *= depth != self.elsewhere_depth
            for source in sources:
                self._offer(source, " ".join(text.decode(errors="ignore").split()))
        if role != replies.NONE:
            self.sink.close(role, depth)

    def _offer(self, source: str, text: str) -> None:
        if source == "<byline>":
            name = _AFTER_NAME.sub("", values.clean("author", text)).strip(" ,")
            text = name if _NAME.fullmatch(name) and "author" not in name.lower() else ""
        self.page.offer(source, text if len(text) < 160 else "")

    def plain_title(self, title: str, headings: list[str]) -> str:
        """The main heading if it has much in common with the title, or else the title without the site's name."""
        site, known = str(self.page.snapshot().fields.get("site", "")).lower(), _words(title)

        def likeness(heading: str) -> float:
            return (
                0 if heading.lower() == site else len(known.intersection(words := _words(heading))) / (len(words) or 1)
            )

        if headings and likeness(heading := max(headings, key=likeness)) >= 0.4:
            return heading
        parts = _SEPARATOR.split(title)
        if len(parts) > 1 and (parts[-1].lower() == site or len(parts[-1]) < len(title) / 2):
            return title[: title.rindex(parts[-1])].rstrip(" |•·—–»:-")
        return title


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
