"""Gives one document's tokens to two sinks, so that it is read once for two kinds of output."""

from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag
from ragparse.stages.html.token_sink import TokenSink


class Tee(TokenSink):
    def __init__(self, first: TokenSink, second: TokenSink) -> None:
        TokenSink.__init__(self)
        self.first, self.second = first, second
        self._follow()

    def _follow(self) -> None:
        self.discarding = self.first.discarding and self.second.discarding
        self.allows_cdata = self.first.allows_cdata

    def declare_xml(self) -> None:
        self.first.declare_xml()
        self.second.declare_xml()
        self._follow()

    def start_tag(self, tag: Tag) -> int:
        state = self.first.start_tag(tag)
        self.second.start_tag(tag)
        self._follow()
        return state

    def end_tag(self, tag: Tag) -> None:
        self.first.end_tag(tag)
        self.second.end_tag(tag)
        self._follow()

    def text(self, source: Buffer, start: int, end: int) -> None:
        self.first.text(source, start, end)
        self.second.text(source, start, end)
        self._follow()

    def finish(self) -> None:
        self.first.finish()
        self.second.finish()
