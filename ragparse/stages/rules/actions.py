"""Carries out the rules that need no function: removes an element, changes its role, or keeps it as HTML."""

from ragparse.core import replies
from ragparse.core.buffer import Buffer
from ragparse.core.markup import tags
from ragparse.core.markup.tag import Tag
from ragparse.core.sinks import ElementSink, Relay
from ragparse.plugins import Rule
from ragparse.stages.rules.gathering import Gatherer
from ragparse.stages.rules.matched import Matched

# Text between inline HTML tags is still read as Markdown. So in an element kept as HTML, Markdown's special characters
# are written as character references, and inside <pre> so is white space.
_TEXT_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {sign: f"&#{ord(sign)};" for sign in "*_[]`\\~$|"}
)
_SPACE_ESCAPES = str.maketrans({space: f"&#{ord(space)};" for space in " \t\n"})
_TREATED_AS = {"block": tags.DIV, "inline": tags.SPAN, "code": tags.PRE} | {
    f"h{level}": tags.H1 + level - 1 for level in range(1, 7)
}


class Actions(Relay):
    def __init__(self, sink: ElementSink, matched: Matched) -> None:
        Relay.__init__(self, sink)
        self.matched = matched
        # For each open element whose tags are written out, by depth: its end tag, and whether it is a block.
        self.end_tags: dict[int, tuple[str, bool]] = {}
        self.kept_depth = 0  # the depth of the element that is being kept as HTML, or 0
        self.preformatted_depth = 0
        self.gatherer = Gatherer()

    def open(self, tag: Tag, depth: int) -> int:
        rules = self.matched.rules
        if self.kept_depth:
            self.gatherer.flush(self._write_kept)
            return replies.SKIP if rules and rules[0].action == "remove" else self._keep(tag, depth, False)
        return self._apply(tag, depth, rules[0]) if rules else self.sink.open(tag, depth)

    def _apply(self, tag: Tag, depth: int, rule: Rule) -> int:
        action, is_block = rule.action, writes_block(rule, tag, self.sink)
        if action == "remove":
            if is_block:
                self.sink.insert("", True)
            return replies.SKIP
        if action == "html":
            self.kept_depth = depth
            if is_block:
                self.sink.insert("", True)
            return self._keep(tag, depth, is_block)
        if action == "wrap":
            self.sink.insert(tag.markup(), is_block)
            self.end_tags[depth] = _end_tag(tag), is_block
            return replies.RULED
        return self.sink.open_as(tag, depth, _TREATED_AS[str(action)])

    def _keep(self, tag: Tag, depth: int, is_block: bool) -> int:
        """Write the start tag of an element that is kept as HTML. Scripts and styles nested in one are left out."""
        if tag.id in (tags.SCRIPT, tags.STYLE) and depth != self.kept_depth:
            return replies.SKIP
        self.sink.insert(tag.markup(), False)
        self.end_tags[depth] = _end_tag(tag), is_block
        if tag.id == tags.PRE and not self.preformatted_depth:
            self.preformatted_depth = depth
        return replies.RULED

    def close(self, role: int, depth: int) -> None:
        if self.kept_depth:
            self.gatherer.flush(self._write_kept)
        if role != replies.RULED:
            self.sink.close(role, depth)
        else:
            end_tag, is_block = self.end_tags.pop(depth)
            self.sink.insert(end_tag, is_block and not self.kept_depth)
            if depth == self.preformatted_depth:
                self.preformatted_depth = 0
            if depth == self.kept_depth:
                self.kept_depth = 0
                if is_block:
                    self.sink.insert("", True)

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.kept_depth:
            self.gatherer.add(source, start, end, self._write_kept)
        else:
            self.sink.text(source, start, end)

    def insert(self, markdown: str, as_block: bool) -> None:
        self.gatherer.flush(self._write_kept)
        self.sink.insert(markdown, as_block)

    def _write_kept(self, text: str) -> None:
        text = text.translate(_TEXT_ESCAPES)
        self.sink.insert(text.translate(_SPACE_ESCAPES) if self.preformatted_depth else text, False)


def writes_block(rule: Rule, tag: Tag, sink: ElementSink) -> bool:
    return sink.is_block(tag) if rule.block is None else rule.block


def _end_tag(tag: Tag) -> str:
    return "" if tag.is_void() else f"</{tag.name()}>"
