"""What the tokenizer asks of the stage after it."""

from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag


class TokenSink:
    """Takes tags as they are written, balanced or not."""

    def __init__(self) -> None:
        self.discarding = False  # whether text is unwanted, so that the tokenizer may skip raw text
        self.allows_cdata = False  # whether `<![CDATA[` starts text here, as it does in XML, SVG and MathML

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
