"""Gathers prose into paragraphs, headings and terms, and sends every block on with its place in the page."""

from ragparse.core import characters, codes, kinds, limits
from ragparse.core.blocks import Block, ListedLink, Section
from ragparse.core.buffer import Buffer
from ragparse.core.observer import Observer
from ragparse.core.settings import Settings
from ragparse.core.sinks import BlockSink
from ragparse.stages.writer.anchors import Anchors
from ragparse.stages.writer.appearance import looks
from ragparse.stages.writer.conventions import lookup, meanings
from ragparse.stages.writer.headings.boxes import Boxes
from ragparse.stages.writer.headings.guesses import Guess, Guesser
from ragparse.stages.writer.inline import spans
from ragparse.stages.writer.inline.renderer import InlineRenderer
from ragparse.stages.writer.inline.run import Run
from ragparse.stages.writer.lists.containers import Containers
from ragparse.stages.writer.tables.held_table import HeldTable
from ragparse.stages.writer.tabs import Tabs

ALL_SPANS = (1 << spans.COUNT) - 1
TOP_BLOCKS = 4
# A bold first line of up to so many bytes is sent on as a part of its own, since it may be a heading.
BOLD_LINE_SIZE = 100
_RUNNING_HEADER = lookup.label_pattern(meanings.RUNNING_HEADER_LABEL)


class Flow:
    """The block being gathered, and its context: the container, the definition's term, the anchor and the table."""

    def __init__(self, settings: Settings, sink: BlockSink, observer: Observer, infers_headings: bool) -> None:
        self.infers_headings = infers_headings
        self.settings = settings
        recorded = ALL_SPANS if settings.markdown else ALL_SPANS & ~(spans.DELIMITED | spans.CODE)
        self.run = Run(recorded if settings.strikethrough else recorded & ~spans.STRIKE)
        self.renderer = InlineRenderer(self.run, settings)
        self.containers = Containers()
        self.anchors = Anchors()
        self.table = HeldTable(settings, sink)
        self.tabs = Tabs(self.table)
        self.boxes = Boxes()
        self.guesser = Guesser(self.run)
        self.sheet = self.sheet_start = 0  # how many page breaks have come, and the `count` at the last
        self.icon_label = ""  # what to write in the open cell if it turns out to hold nothing else
        self.observer = observer
        self.block = Block()  # reused for every block that is sent on
        self.level = 0  # the level of the heading or term being gathered, or 0 in a paragraph
        self.has_heading_tags = self.is_doubtful = False
        self.gap = kinds.BLOCK_GAP  # BLOCK_GAP, or what joins the run to the previous part of the same block
        self.count = 0  # how many blocks have been made
        self.term: Section | None = None  # the term whose definition is being written
        self.listed: ListedLink | None = None  # the open link, if links are listed
        self.listed_start = 0  # where in the run that link's text starts
        # For the observer: where in the run the open link or button starts, and the bytes of link and image text.
        self.link_start = -1
        self.link_size = self.image_size = 0
        self.link_deadline = 0  # the `count` at which a link that is still open stops repeating its URL

    def place(self) -> int:
        """A number that grows whenever visible text is added. Compare two to see whether any came between them."""
        return self.count * 2 * limits.PARAGRAPH_HOLD + self.run.text.size + self.run.edge_count

    def text(self, source: Buffer, start: int, end: int) -> None:
        if end - start == 1 and source.data[start] in (codes.NEWLINE, codes.SPACE):
            self.run.blank(source.data[start])
            return
        self.run.has_lines = not self.level
        start = self.run.add(source, start, end)
        while start < end:
            self._hand_on(False)
            start = self.run.add(source, start, end)

    def string(self, text: str) -> None:
        source = Buffer()
        source.write(text.encode(errors="replace"))
        self.text(source, 0, source.size)

    def leaf(self, span: int, text: str) -> None:
        """Add text as a span with no markup inside it, such as a formula."""
        self.run.want(span)
        self.string(text)
        self.run.release(span)

    def label(self, text: Buffer) -> None:
        """Add text from an attribute, with a space on either side."""
        if text.size:
            self.run.space()
            self.text(text, 0, text.size)
            self.run.space()

    def is_in_empty_cell(self) -> bool:
        return self.table.cell is not None and not self.table.cell_has_text() and not self.run.visible

    def checkbox(self, checked: bool) -> None:
        """A checkbox is kept only at the start of a list item or a table cell."""
        if self.containers.is_at_item_start() and not self.run.visible:
            self.containers.tick_item(checked)
        elif self.is_in_empty_cell():
            self.string("☑ " if checked else "☐ ")

    def end_cell(self) -> None:
        label, self.icon_label = self.icon_label, ""
        if label and self.is_in_empty_cell():
            self.string(label)
        self.end_heading()

    def display_formula(self, tex: str) -> None:
        self.soft_boundary()
        self.leaf(spans.MATH if self.level else spans.DISPLAY_MATH, tex)
        self.soft_boundary()

    def show_empty_spans(self) -> None:
        """Open the wanted spans though no text may follow, as for an image with no description."""
        if self.run.is_full():
            self._hand_on(False)
        self.run.settle()

    def line_break(self) -> None:
        """Handle a `<br>`. It is only a space in a heading, and two in a row end the paragraph."""
        if self.level:
            self.run.space()
        elif self.run.gap == kinds.LINE_GAP:
            self.end_block()
        else:
            run = self.run
            is_first_line = run.visible and not run.multiline and self.gap == kinds.BLOCK_GAP
            if is_first_line and run.text_look & looks.BOLD and not self.guesser.has_tags:
                run.ends_with_line = run.text.size <= BOLD_LINE_SIZE and self._is_free() and self.table.cell is None
            run.line_break()

    def soft_boundary(self) -> None:
        """End the block at the edge of an element such as a `<div>`. Inside a heading, only add a space."""
        if self.level:
            self.run.space()
        else:
            self.end_block()

    def end_block(self) -> None:
        if self.run.visible:
            self._hand_on(True)

    def begin_heading(self, level: int, is_tagged: bool) -> None:
        """Beside heading tags, `role="heading"` is mostly the label of a widget, and so is only a guess."""
        self.end_block()
        self.level, self.is_doubtful = level, self.has_heading_tags and not is_tagged
        self.has_heading_tags |= is_tagged
        self.guesser.has_main_tags |= is_tagged and level <= 2

    def end_heading(self) -> None:
        self.end_block()
        self.level = 0

    def _hand_on(self, is_last_part: bool) -> None:
        """Render the run and send it on, as a whole block or as one part of a long one."""
        run, is_first_part = self.run, self.gap == kinds.BLOCK_GAP
        # Open spans close here and reopen in the next part. With no space between, their delimiters would merge.
        next_gap = max(run.gap, kinds.SPACE_GAP) if run.opened & (spans.DELIMITED | spans.CODE) else run.gap
        run.end(is_last_part)
        is_whole = is_first_part and is_last_part
        kind = kinds.PARAGRAPH if not self.level else kinds.TERM if self.level == kinds.TERM_LEVEL else kinds.HEADING
        if self.link_start >= 0:
            self.link_size += run.text.size - self.link_start
            self.link_start = 0
        is_link, guess = 2 * self.link_size > run.text.size, None
        if (
            kind == kinds.HEADING
            and is_link
            and is_whole
            and _RUNNING_HEADER.fullmatch(run.text.decode(0, run.text.size))
        ):
            kind, self.level = kinds.PARAGRAPH, 0
        elif kind == kinds.HEADING and self.is_doubtful and is_whole:
            kind, guess, self.level = kinds.PARAGRAPH, self._guess(is_link, self.level) if self._is_free() else None, 0
        elif (
            kind == kinds.PARAGRAPH
            and (is_whole or run.ends_with_line)
            and self._is_free()
            and self.guesser.may_guess()
        ):
            guess = self._guess(is_link, 0)
        # A heading that is bold throughout needs no bold markers.
        omitted = spans.STRONG if kind == kinds.HEADING and run.bold else 0
        text = self.renderer.render(omitted, not is_whole or self.table.cell_has_text())
        title = self._title(kind) if self.level and is_first_part else None
        block = self.new_block(kind, text, title is not None)
        block.gap, block.unfinished, block.level, block.title = self.gap, not is_last_part, self.level, title
        block.multiline, block.bold, block.links = run.multiline, run.text_look & looks.BOLD != 0, run.links
        block.look, block.leads = (
            run.text_look | (looks.LINKED if is_link else 0),
            run.text_look & looks.IN_CAPTION != 0,
        )
        if guess is not None or (kind == kinds.HEADING and is_first_part):
            block.guess, block.box = guess, self.boxes.of_heading(block.number)
            self.guesser.has_tags |= guess is None
        self.observer.describe(block, run.text, self.link_size, self.image_size)
        self.link_size = self.image_size = 0
        if self.listed is not None and self.listed.text and not is_last_part:
            # Stop adding to the link's text. The stages cannot pause in the middle of a piece of text, so the chunk
            # that lists the link may or may not have been made yet, and the result must not depend on which.
            self.listed = None
        elif self.listed is not None:
            self.extend_listed_link()
        self._pass_on(block)
        run.clear()
        self.gap = kinds.BLOCK_GAP if is_last_part else next_gap
        if is_last_part:
            self.level = 0
        if run.wanted & spans.LINK and self.count >= self.link_deadline:
            run.release(spans.LINK)

    def _is_free(self) -> bool:
        """Whether a line here could head something. One in a list, an aside, a caption or a table's body cannot."""
        if self.containers.current.kind != kinds.ROOT or self.boxes.asides or self.image_size:
            return False
        is_in_body = self.table.cell is not None and not self.table.may_be_layout()
        return self.infers_headings and not is_in_body and not self.run.text_look & looks.IN_CAPTION

    def _guess(self, is_link: bool, level: int) -> Guess | None:
        guess = self.guesser.stated(level) if level else self.guesser.guess(is_link)
        if guess is not None:
            text = self.renderer.render(spans.STRONG | spans.EMPHASIS, False)
            guess.text = text.extract(0, text.size).replace(b"\n", b" ")
            # A page break and a running header may stand between an id and its heading.
            guess.anchor = self.anchors.nearby(
                TOP_BLOCKS if self.sheet and self.count - self.sheet_start < TOP_BLOCKS else 0
            )
        return guess

    def break_page(self) -> None:
        self.sheet, self.sheet_start = self.sheet + 1, self.count

    def _pass_on(self, block: Block) -> None:
        if not (self.tabs.waiting and self.tabs.takes(block)):
            self.table.add(block)

    def begin_link_text(self) -> None:
        """Count the text that follows as link text for the observer, until `end_link_text`. A button's counts too."""
        if self.link_start < 0:
            self.link_start = self.run.text.size

    def end_link_text(self) -> None:
        if self.link_start >= 0:
            self.link_size += self.run.text.size - self.link_start
            self.link_start = -1

    def extend_listed_link(self) -> None:
        """Append to the open listed link's text as much of it as is in this block."""
        link, text = self.listed, self.run.text
        if link is not None and len(link.text) < limits.TITLE_CHARACTERS:
            words = text.decode(characters.skip_blanks(text.data, self.listed_start, text.size), text.size)
            if link.text or self.run.multiline or len(words) > limits.TITLE_CHARACTERS:
                words = " ".join([link.text, *words.split()]).strip()[: limits.TITLE_CHARACTERS]
            link.text = words
        self.listed_start = 0

    def _title(self, kind: int) -> str:
        """Return the plain text of a heading or term. A term also becomes the current one, and a heading ends it."""
        text = self.run.text
        title = text.decode(0, text.size)
        if text.size > limits.TITLE_CHARACTERS:
            title = title[: limits.TITLE_CHARACTERS].rstrip()
        if kind == kinds.HEADING:
            self.term = None
        elif self.term is None or self.term.level < limits.NESTING:
            self.term = Section(self.term, 1 if self.term is None else self.term.level + 1, title)
        return title

    def new_block(self, kind: int, text: Buffer, opens_section: bool) -> Block:
        block = self.block
        block.reset(kind, text, self.containers.take())
        block.term, block.anchor = self.term, self.anchors.take(opens_section)
        block.number, block.sheet = self.count, self.sheet
        self.count += 1
        return block

    def send(self, block: Block) -> None:
        """Pass on a block that is not prose, and so has no links or images."""
        self.observer.describe(block, block.text, 0, 0)
        self._pass_on(block)

    def rule(self) -> None:
        self.end_block()
        # A rule may be all that marks a page's end, unless it underlines a heading.
        if self.block.guess is None:
            self.break_page()
        if self.settings.markdown:
            self.send(self.new_block(kinds.RULE, self.run.text, False))

    def verbatim_block(self, markdown: str) -> None:
        """Send a rule's Markdown on as a block of its own, unescaped."""
        self.end_heading()
        text, markdown = Buffer(), markdown.strip("\n").rstrip()
        text.write(markdown.encode(errors="replace"))
        if text.size:
            block = self.new_block(kinds.PARAGRAPH, text, False)
            block.verbatim, block.multiline = True, "\n" in markdown
            self.send(block)
