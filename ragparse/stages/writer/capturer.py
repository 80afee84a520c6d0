"""Diverts an element's content from the flow to a capture, and delivers it when the element ends."""

from ragparse.core import escaping, limits
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.capture import Capture
from ragparse.stages.writer.code.code_block import CodeBlockWriter
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.math.formulas import Formula

# Enough for a title of the longest characters, among indentation.
LABEL_SIZE = 8 * limits.TITLE_CHARACTERS


class Capturer:
    """Its other methods are called only while there is a `capture`."""

    def __init__(self, flow: Flow, code: CodeBlockWriter) -> None:
        self.flow = flow
        self.code = code
        self.capture: Capture | None = None
        self.role = roles.NONE
        self.depth = 0  # 0 with no capture, and while a drawn formula waits to see whether its source follows

    def begin(self, role: int, tag: Tag, depth: int) -> None:
        self.role, self.depth = role, depth
        if self._is_formula():
            self.capture = Formula(tag)
        else:
            self.capture = Capture(limits.STRUCTURED_DATA_SIZE if role == roles.STRUCTURED_DATA else LABEL_SIZE)
        if role == roles.STRUCTURED_DATA and self.flow.settings.keeps_scripts:
            self.code.open(tag, depth)

    def _is_formula(self) -> bool:
        return self.role in (roles.FORMULA, roles.RENDERED_FORMULA)

    def takes(self, role: int) -> bool:
        """Whether an element that opens now is the capture's. If it is not, the capture ends."""
        assert self.capture is not None
        if self.depth and (self.capture.room >= 0 or not self._is_formula()):
            return True
        if not self.depth and role in (roles.FORMULA, roles.RENDERED_FORMULA):
            # MathJax 2 puts a preview, a drawing and the source side by side. The last of them is the best.
            self.capture = None
        else:
            self.end()
        return False

    def close(self, role: int, depth: int) -> None:
        assert self.capture is not None
        if role == roles.CAPTURED and self.depth:
            self.capture.close(role, depth)
        elif depth == self.depth and role == roles.RENDERED_FORMULA:
            self.depth = 0
        elif depth == self.depth or not self.depth:
            self.end()

    def text(self, source: Buffer, start: int, end: int) -> int:
        """Give text to the capture, and return where the text that is still to be written starts."""
        assert self.capture is not None
        stop = self.capture.add(source, start, end) if self.depth else start
        if not self._is_formula():
            return start if self.code.depth else end
        if stop < end:
            # What is too long to be a formula is prose.
            self.end()
        return stop

    def end(self) -> None:
        capture, depth = self.capture, self.depth
        assert capture is not None
        self.capture, self.depth = None, 0
        if isinstance(capture, Formula):
            capture.write(self.flow)
        elif self.role == roles.TITLE:
            self.flow.observer.read_title(capture.string())
        elif self.role == roles.CODE_LANGUAGE:
            self.code.note_wrapper(escaping.fence_language(capture.string()), depth - 1)
        elif self.role == roles.TASK_STATUS:
            self.flow.containers.tick_item(capture.string().strip() == "complete")
        elif capture.room >= 0:
            self.flow.observer.read_structured_data(capture.content.extract(0, capture.content.size))
