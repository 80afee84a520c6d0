"""What the writer hands on: blocks of finished inline text, and where in the document each stands.

Markers, indentation and blank lines are added last, by the layout, so a stage in between can hold,
join or drop blocks and the Markdown stays valid.
"""

from typing import Any

from ragparse import codes, kinds, limits
from ragparse.buffer import Buffer

# What the objects of a listed link and its text occupy, beyond its URL.
LINK_WEIGHT = 256


class Container:
    """The document, a quote, a list or a list item."""

    kind: int
    parent: "Container"
    depth: int  # quotes and items, this one included
    has_text: bool  # whether the writer has made a block in it
    started: bool  # whether the layout has written a line of it
    number: int  # an item's number or a list's next one; -1 for bullets
    marker: int  # a list's bullet, or what follows its numbers
    checkbox: bytes

    def nest(self, kind: int, number: int) -> "Container":
        # A long number indents as far as several levels, and counts as them.
        levels = 0 if kind == kinds.LIST else 1 + (number >= 100) + (number >= 1_000_000)
        child = _container(kind, self.depth + levels, number)
        child.parent = self
        return child

    def write_prefix(self, output: Buffer, reopening: bool) -> None:
        """Write what starts a line in here: an item's marker if it is new or `reopening`, else its indentation."""
        if self.kind == kinds.ROOT:
            return
        self.parent.write_prefix(output, reopening)
        if self.kind == kinds.QUOTE:
            output.write(b"> ")
        elif self.kind == kinds.ITEM:
            start = output.size
            if self.number >= 0:
                output.write(str(self.number).encode())
            output.push(self.parent.marker)
            output.push(codes.SPACE)
            if self.started and not reopening:
                for at in range(start, output.size):
                    output.data[at] = codes.SPACE


def _container(kind: int, depth: int, number: int) -> Container:
    container = Container.__new__(Container)
    container.kind, container.depth, container.number = kind, depth, number
    container.has_text = container.started = kind == kinds.ROOT
    container.marker, container.checkbox = codes.HYPHEN, b""
    return container


def root_container() -> Container:
    return _container(kinds.ROOT, 0, -1)


class Section:
    """A heading, or a definition's term, with those above it."""

    def __init__(self, parent: "Section | None", level: int, title: str) -> None:
        self.parent = parent
        self.level = level
        self.title = title

    def path(self) -> list[str]:
        titles = [] if self.parent is None else self.parent.path()
        if self.title:
            titles.append(self.title)
        return titles


class Frame:
    """What each piece of one table or code block needs round it: a header, or fences."""

    def __init__(self, opening: bytes, closing: bytes) -> None:
        self.opening = opening
        self.closing = closing


class Page:
    """The page's metadata as known at one point. A later finding makes a new one."""

    def __init__(self, title: str | None, fields: dict[str, Any], weight: int, is_flat: bool) -> None:
        self.title = title
        self.fields = fields
        self.weight = weight  # of a copy of the fields
        self.is_flat = is_flat  # no field is a list or a dict


class ListedLink:
    """A link or image for the metadata. A link's text is filled in when its end is reached."""

    def __init__(self, url: str, text: str, is_image: bool) -> None:
        self.url = url
        self.text = text
        self.is_image = is_image

    def weight(self) -> int:
        return LINK_WEIGHT + len(self.url)


class Block:
    """`text[start:end]` is its content, and is valid only during `add`. A stage that holds a block moves it."""

    kind: int
    text: Buffer
    start: int
    end: int
    container: Container
    gap: int  # BLOCK_GAP, or what joins this part to the one before
    unfinished: bool  # another part follows
    multiline: bool
    verbatim: bool  # Markdown from a rule, which is not escaped
    bold: bool
    level: int
    title: str | None  # a heading's or term's plain text, or the language of code
    frame: Frame | None
    term: Section | None
    anchor: str | None
    page: Page
    links: list[ListedLink] | None  # in the order of the flags in its text
    cells: list[str] | None  # a row's plain cells, when inspecting
    # For judging main content: the element round it, and the bytes of its plain text, links and images.
    element: Any
    plain_size: int
    link_size: int
    image_size: int
    # Set by the layout: the content without markers and fences, and whether a blank line is before it.
    body_start: int
    body_end: int
    spaced: bool
    # Set by the chunker.
    section: Section | None
    opens_section: bool

    def move_to(self, store: Buffer) -> None:
        start = store.size
        store.copy(self.text, self.start, self.end)
        self.text, self.start, self.end = store, start, store.size

    def link_weight(self) -> int:
        """The memory that holding the block keeps in use beside its text."""
        weight = 0 if self.anchor is None else max(len(self.anchor) - LINK_WEIGHT, 0)
        if self.links is not None:
            for link in self.links:
                weight += link.weight()
        return weight

    def rewrite(self, text: str) -> None:
        """Replace the content, and what was taken from it, with a plugin's."""
        text = text.rstrip() if self.kind == kinds.CODE else text.strip()
        self.text = Buffer()
        self.text.write(text.encode(errors="replace"))
        self.start, self.end, self.multiline, self.verbatim = 0, self.text.size, "\n" in text, True
        if self.kind == kinds.TABLE_HEADER and self.frame is not None:
            self.frame.opening = self.text.extract(0, self.end)
        elif self.kind in (kinds.HEADING, kinds.TERM) and self.title is not None:
            self.title = self.text.decode(0, self.end)[: limits.TITLE_CHARACTERS]
            if self.kind == kinds.TERM and self.term is not None:
                self.term.title = self.title

    def sibling(self, kind: int, text: Buffer, start: int) -> "Block":
        """A new block from the same place in the page."""
        block = new_block(kind, text, start, self.container, self.page)
        block.term, block.anchor, block.element = self.term, self.anchor, self.element
        return block


def new_block(kind: int, text: Buffer, start: int, container: Container, page: Page) -> Block:
    block = Block.__new__(Block)
    block.kind, block.text, block.start, block.end = kind, text, start, text.size
    block.container, block.page, block.gap, block.level = container, page, kinds.BLOCK_GAP, 0
    block.unfinished = block.multiline = block.verbatim = block.bold = False
    block.title, block.frame, block.term, block.anchor, block.links, block.cells = None, None, None, None, None, None
    block.element, block.plain_size, block.link_size, block.image_size = None, text.size - start, 0, 0
    return block


class BlockSink:
    def add(self, block: Block) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        """Go on after a pause. Only the stages behind the valve are asked to."""
