"""What each HTML stage asks of the next. Text is a range of a buffer: valid UTF-8, in whole characters."""

from ragparse.buffer import Buffer
from ragparse.html.tag import Tag


class TokenSink:
    """Takes tags as they are written, balanced or not."""

    def __init__(self) -> None:
        self.discarding = False  # raw text may be skipped unread
        self.allows_cdata = False

    def declare_xml(self) -> None:
        """The tokenizer has met `<?xml`."""

    def start_tag(self, tag: Tag) -> int:
        """Return the tokenizer state in which to read what follows."""
        raise NotImplementedError

    def end_tag(self, tag: Tag) -> None:
        raise NotImplementedError

    def text(self, source: Buffer, start: int, end: int) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError


class ElementSink:
    """Takes elements. Each is closed once, innermost first, but for misnested formatting, which closes in place."""

    def open(self, tag: Tag, depth: int) -> int:
        """Return the element's role: NONE to hear nothing of its end, SKIP to hear nothing of its content either."""
        raise NotImplementedError

    def close(self, role: int, depth: int) -> None:
        raise NotImplementedError

    def text(self, source: Buffer, start: int, end: int) -> None:
        raise NotImplementedError

    def insert(self, markdown: str, as_block: bool) -> None:
        """Take finished Markdown from a rule. An empty block only parts the text round it."""
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError


class Relay(ElementSink):
    """Passes everything on, for a stage to override what it cares about."""

    def __init__(self, sink: ElementSink) -> None:
        self.sink = sink

    def open(self, tag: Tag, depth: int) -> int:
        return self.sink.open(tag, depth)

    def close(self, role: int, depth: int) -> None:
        self.sink.close(role, depth)

    def text(self, source: Buffer, start: int, end: int) -> None:
        self.sink.text(source, start, end)

    def insert(self, markdown: str, as_block: bool) -> None:
        self.sink.insert(markdown, as_block)

    def finish(self) -> None:
        self.sink.finish()
