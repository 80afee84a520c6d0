"""Writes code blocks: the exact text and its language, without line numbers or copy buttons.

The fence must be longer than any run of its character in the code, so the text is held until the block ends. A block
that is too long to hold is sent on in parts, and starts a new fence if a later part needs a longer one.
"""

from ragparse.core import characters, codes, kinds, limits
from ragparse.core.blocks import Frame
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.appearance import reading
from ragparse.stages.writer.code import languages
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.flow import Flow

BUTTON_LABEL_SIZE, LABEL_SIZE = 32, 64
IN_CODE, DIAGRAMS = (
    Finder(meanings.GUTTER | meanings.LINE | meanings.CODE_LABEL | meanings.POPUP),
    Finder(meanings.DIAGRAM),
)
# The bytes that are copied as they are. 0xC2 is not one, because it may start a no-break space.
IS_PLAIN = [byte == codes.TAB or (byte >= codes.SPACE and byte != 0xC2) for byte in range(256)]


class CodeBlockWriter:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.text = Buffer()
        self.depth = 0  # the depth of the open code block's element, or 0
        self.doubt = 0  # CODE_IF_TEXT or CODE_IF_LINES, until what the element starts with shows whether it is code
        self.language = ""
        self.wrapper_language = ""  # the language named by an element round the block
        self.wrapper_depth = 0
        self.frame: Frame | None = None  # the fences of the previous part, if the block is being sent in parts
        self.gap = kinds.NO_GAP
        self.newlines = 0  # line breaks held back until more text comes, so that none starts or ends the block
        self.line_just_closed = False  # an element has just ended the line, so a newline next adds nothing
        self.in_markup = False  # between rows or lines, where white space only indents the HTML
        self.starts_line = False  # an element has just begun one, so its white space is markup only after a newline
        self.has_code_element = self.follows_bare_code = False
        self.is_preformatted = True
        # Code from a Markdown source keeps its no-break spaces and the blank lines at its ends.
        self.is_verbatim = False
        # An aside is an element that may be line numbers or a button. These hold the state to restore if it is.
        self.aside_start = -1
        self.aside_newlines = 0
        self.aside_is_button = self.aside_in_markup = False

    def note_wrapper(self, language: str, depth: int) -> None:
        if language:
            self.wrapper_language, self.wrapper_depth = language, depth

    def open(self, tag: Tag, depth: int, id: int, found: int) -> None:
        """`id` is what the element is treated as, and `found` is its meanings."""
        self.flow.end_heading()
        self.doubt = 0 if id == tags.PRE else found & (meanings.CODE_IF_TEXT | meanings.CODE_IF_LINES)
        self.starts_line = self.has_code_element = self.follows_bare_code = False
        self.depth, self.newlines, self.aside_start, self.line_just_closed = depth, 0, -1, False
        self.is_preformatted = (
            id not in (tags.DIV, tags.TABLE) or found & meanings.CODE_IF_TEXT != 0 or reading.is_styled_as_code(tag)
        )
        self.in_markup, self.is_verbatim = not self.is_preformatted, tag.has(attributes.DATA_VERBATIM)
        if tag.id == tags.SCRIPT:
            self.language = "json" if tag.contains(attributes.TYPE, b"json") else "javascript"
        elif tag.id == tags.STYLE:
            self.language = "css"
        elif found & meanings.CODE_IF_TEXT and DIAGRAMS.find(tag):
            self.language = tag.string(attributes.CLASS).split()[0].lower()
        else:
            self.language = languages.of_element(tag) or (self.wrapper_language if self.wrapper_depth else "")

    def weigh_child(self, tag: Tag, role: int) -> bool:
        """Settle the doubt by the first child, and return whether the block is code."""
        if role == roles.SKIP:
            return True
        is_text = (
            tag.id == tags.CODE or (tag.id == tags.SPAN and self.language != "")
        ) and self.doubt & meanings.CODE_IF_TEXT != 0
        return self._settle(is_text or IN_CODE.find(tag) & meanings.LINE != 0)

    def weigh_text(self, data: Bytes, start: int, end: int) -> bool:
        """Settle the doubt by the first text that is not blank, and return whether the block may be code."""
        return characters.skip_blanks(data, start, end) == end or self._settle(self.doubt & meanings.CODE_IF_TEXT != 0)

    def _settle(self, is_code: bool) -> bool:
        self.doubt = 0
        if not is_code:
            # It only wraps the code, and perhaps a title and buttons.
            self.note_wrapper(self.language, self.depth)
            self.text.truncate(0)
            self.depth = 0
        return is_code

    def open_child(self, tag: Tag, role: int, depth: int) -> int:
        """Take an element inside the block, and return its role there."""
        if role == roles.SKIP or tag.id in (tags.SCRIPT, tags.STYLE):
            return roles.SKIP
        if role == roles.BREAK:
            self.newlines += 1
            return roles.NONE
        found = IN_CODE.find(tag)
        if found & meanings.POPUP:
            return roles.SKIP
        if tag.id in (tags.CODE, tags.PRE):
            self._open_code_element(tag, depth)
        if found & meanings.CODE_LABEL and not self.text.size and self.frame is None and not found & meanings.LINE:
            return roles.CODE_LABEL
        if (
            tag.id not in (tags.CODE, tags.PRE)
            and self.aside_start < 0
            and (role == roles.BUTTON or found & meanings.GUTTER)
        ):
            self.aside_start, self.aside_newlines = self.text.size, self.newlines
            self.aside_is_button, self.aside_in_markup = role == roles.BUTTON, self.in_markup
            return roles.CODE_ASIDE
        if role & roles.IS_BOX and role != roles.CELL:
            self.end_line(role & roles.IS_TABLE_PART != 0)
            self.starts_line = self.in_markup and not role & roles.IS_TABLE_PART
            return roles.ROW if role == roles.ROW else roles.CODE_LINE
        if found & meanings.LINE and not self.newlines:
            self.newlines = 1
        self.in_markup = False
        return roles.CELL if role == roles.CELL else roles.NONE

    def _open_code_element(self, tag: Tag, depth: int) -> None:
        # Some editors make each line a <code>. Others do that for each token, but those have classes.
        is_bare = not tag.count and depth == self.depth + 1
        if is_bare and self.follows_bare_code and tag.is_adjacent:
            self.newlines = max(self.newlines, 1)
        self.follows_bare_code = is_bare
        # What stands in a box of its own before the first <code> is a title bar.
        is_titled = not self.has_code_element and self.line_just_closed and tag.id == tags.CODE and self.frame is None
        if is_titled or not self.text.size:
            self.language = languages.of_element(tag) or self.language
        if is_titled and self.text.size:
            self._take_label()
        self.has_code_element |= tag.id == tags.CODE

    def _take_label(self) -> None:
        """If the text so far is one word, write it before the code, unless it only names the language."""
        text, end = self.text, characters.trim_blanks(self.text.data, 0, self.text.size)
        if end > LABEL_SIZE or len(text.decode(0, end).split()) > 1:
            return
        label = text.take().strip()
        self.newlines, self.aside_start = 0, -1
        if label.lower() != self.language.lower():
            self.flow.string(label)
            self.flow.end_block()

    def close_child(self, role: int) -> None:
        if role == roles.CODE_ASIDE:
            self._close_aside()
        elif role == roles.CODE_LABEL:
            self.end_line(False)
            if self.frame is None:
                self._take_label()
        elif role == roles.CELL:
            self.in_markup = True
        else:
            self.end_line(role == roles.ROW)

    def end_line(self, in_table: bool) -> None:
        self.newlines = max(self.newlines, 1)
        self.line_just_closed, self.starts_line = True, False
        self.in_markup = in_table or not self.is_preformatted

    def _close_aside(self) -> None:
        """Drop the aside's text if it is only line numbers, or a button's short label. Markup alone is not proof."""
        start, text = self.aside_start, self.text
        self.aside_start = -1
        if start < 0:
            return
        if self.aside_is_button:
            if text.size - start > BUTTON_LABEL_SIZE:
                return
        else:
            for at in range(start, text.size):
                if text.data[at] not in b"0123456789 \t\n:.|":
                    return
        text.truncate(start)
        self.newlines, self.in_markup = self.aside_newlines, self.aside_in_markup

    def add(self, data: Bytes, at: int, end: int) -> None:
        if self.starts_line and at < end:
            self.in_markup, self.starts_line = self.in_markup and data[at] == codes.NEWLINE, False
        if self.in_markup:
            at = characters.skip_blanks(data, at, end)
            self.in_markup = at == end
        while at < end:
            byte = data[at]
            if byte == codes.NEWLINE:
                self.newlines = min(self.newlines + (not self.line_just_closed), limits.CODE_BLANK_LINES)
                at += 1
            elif byte < codes.SPACE and byte != codes.TAB:
                at += 1
            else:
                at = self._add_visible(data, at, end)
            self.line_just_closed = False

    def _add_visible(self, data: Bytes, at: int, end: int) -> int:
        text, window = self.text, self.flow.settings.code_window
        # Once the window is full, a part ends at the next line break. At twice that size, it ends at any character.
        is_overdue = text.size >= 2 * window and not characters.is_continuation(data[at])
        if is_overdue or (self.newlines and text.size >= window):
            self._hand_on(False)
        if text.size or self.frame is not None or self.is_verbatim:
            text.repeat(codes.NEWLINE, min(self.newlines, limits.CODE_BLANK_LINES))
        self.newlines = 0
        if data[at] == 0xC2 and data[at + 1] == codes.NO_BREAK_SPACE and not self.is_verbatim:
            text.push(codes.SPACE)
            return at + 2
        start, end = at, min(end, at + 2 * window - text.size)
        at += 1
        while at < end and IS_PLAIN[data[at]]:
            at += 1
        text.append(data, start, at)
        return at

    def close(self) -> None:
        text = self.text
        end = characters.trim_blanks(text.data, 0, text.size)
        if end or self.frame is not None:
            # What follows the last line break is the indentation of the end tag.
            if not self.newlines:
                text.truncate(characters.find(text.data, end, text.size, codes.NEWLINE))
            text.repeat(codes.NEWLINE, self.newlines - 1 if self.is_verbatim else 0)
            self._hand_on(True)
        text.truncate(0)
        self.depth = self.doubt = 0

    def _hand_on(self, is_last_part: bool) -> None:
        text, settings = self.text, self.flow.settings
        block = self.flow.new_block(kinds.CODE, text, False)
        length = max(characters.longest_run(text.data, 0, text.size, settings.fence) + 1, 3)
        if self.frame is not None and (length <= len(self.frame.closing) or not settings.markdown):
            block.gap = self.gap
        else:
            fence = bytes([settings.fence]) * length if settings.markdown else b""
            self.frame = Frame(fence + self.language.encode() if fence else b"", fence)
        block.frame, block.title, block.unfinished = self.frame, self.language, not is_last_part
        block.multiline = characters.find(text.data, 0, text.size, codes.NEWLINE) < text.size
        self.gap = kinds.LINE_GAP if self.newlines else kinds.NO_GAP
        # If the part ends in a fence character, close the block: the run could go on and outgrow the fence.
        if is_last_part or (not self.newlines and text.data[text.size - 1] == settings.fence and settings.markdown):
            self.frame, block.unfinished = None, False
        self.flow.send(block)
        text.truncate(0)
        self.newlines, self.aside_start = max(self.newlines - 1, 0), -1
