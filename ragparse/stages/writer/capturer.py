"""Diverts an element's content from the flow to a capture, and delivers it when the element ends."""

from ragparse.core import escaping, limits
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.capture import Capture
from ragparse.stages.writer.code.code_block import CodeBlockWriter
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.math.formulas import Formula

# Room for a full-length title in four-byte characters, and as much again for white space.
LABEL_SIZE = 8 * limits.TITLE_CHARACTERS


class Capturer:
    """Runs one capture at a time. Call `takes`, `close`, `text` and `end` only while `capture` is set."""

    def __init__(self, flow: Flow, code: CodeBlockWriter) -> None:
        self.flow = flow
        self.code = code
        self.capture: Capture | None = None
        self.role = roles.NONE
        # The depth of the captured element, or 0 if none is open. A rendered formula's capture is kept after its
        # element ends, with a depth of 0, in case the formula's source comes next.
        self.depth = 0

    def begin(self, role: int, tag: Tag, depth: int) -> None:
        self.role, self.depth = role, depth
        if self._is_formula():
            self.capture = Formula(tag)
        else:
            self.capture = Capture(limits.STRUCTURED_DATA_SIZE if role == roles.STRUCTURED_DATA else LABEL_SIZE)
        # When scripts are kept, JSON-LD is both read as metadata and written as code.
        if role == roles.STRUCTURED_DATA and self.flow.settings.keeps_scripts:
            self.code.open(tag, depth, tag.id, 0)

    def _is_formula(self) -> bool:
        return self.role in (roles.FORMULA, roles.RENDERED_FORMULA)

    def takes(self, role: int) -> bool:
        """Whether an element that opens now belongs to the capture. If it does not, the capture ends."""
        assert self.capture is not None
        if self.depth and (self.capture.room >= 0 or not self._is_formula()):
            return True
        if not self.depth and role in (roles.FORMULA, roles.RENDERED_FORMULA):
            # MathJax 2 writes a preview, a rendering and the source in turn. Each replaces the one before.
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
        """Deliver what was captured. Structured data that was cut short is dropped."""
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
        elif self.role == roles.ICON_NAME:
            self.flow.icon_label = self.flow.icon_label or capture.string().strip()
        elif capture.room >= 0:
            self.flow.observer.read_structured_data(capture.content.extract(0, capture.content.size))
