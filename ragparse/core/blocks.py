"""What the writer hands on: blocks of finished inline text, and where in the document each stands.

Markers, indentation and blank lines are added last, by the layout, so a stage in between can hold,
join or drop blocks and the Markdown stays valid.
"""

from typing import Any

from ragparse.core import codes, kinds, limits
from ragparse.core.buffer import Buffer

# Roughly the bytes of memory that a listed link takes, apart from its URL.
LINK_WEIGHT = 256


class Container:
    """The document, a quote, a list or a list item."""

    kind: int
    parent: "Container"
    depth: int  # how many quotes and items it is in, itself included; see `nest`
    # The writer sets these.
    has_text: bool
    number: int  # an item's number or a list's next one; -1 for bullets
    counter: str  # for a list that counts in letters, its `type`. Its items have bullets, and a letter as their label
    count: int  # such a list's next number
    label: bytes  # what an item's text starts with: a checkbox or a letter
    # The layout sets these.
    started: bool
    marker: int  # a list's bullet, or the "." or ")" after its numbers

    def nest(self, kind: int, number: int) -> "Container":
        # An item with a long number is indented as far as several levels would be, so it counts as several.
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
    container.marker, container.label, container.counter = codes.HYPHEN, b"", ""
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


class Box:
    """An element, such as a note, whose headings end with it. One is made only if it holds a heading."""

    def __init__(self, parent: "Box | None", kind: int) -> None:
        self.parent = parent
        self.kind = kind
        # The writer sets these.
        self.end = -1  # once it has closed, the number of the first block after it
        self.is_wrapper = False  # it held nothing after its headings, so they are about what follows
        # The chunker sets these.
        self.is_entered = False
        self.before: Section | None = None  # the heading under which it stands


class Frame:
    """What each piece of one table or code block needs round it: a header, or fences."""

    def __init__(self, opening: bytes, closing: bytes) -> None:
        self.opening = opening
        self.closing = closing


class Page:
    """The page's metadata as known at one point in the document. It is replaced, never changed, when more is found."""

    def __init__(
        self, title: str | None, fields: dict[str, Any], weight: int, is_flat: bool, heading: str | None
    ) -> None:
        self.title = title
        self.heading = heading  # the first of level 1, or the title if that is frontmatter's and so has no site's name
        self.fields = fields
        self.weight = weight  # roughly the bytes of memory that a copy of the fields takes
        self.is_flat = is_flat  # true if no field is a list or a dict, so that a shallow copy is enough
        # For main content: what kind of page it says it is, such as "article", and its JSON-LD's copy of its text.
        self.kind = self.article = ""


BLANK_PAGE = Page(None, {}, 0, True, None)


class ListedLink:
    """A link or image for the metadata. A link's text is filled in when its end is reached."""

    url: str
    text: str
    is_image: bool

    def weight(self) -> int:
        return LINK_WEIGHT + len(self.url)


def listed_link(url: str, text: str, is_image: bool) -> ListedLink:
    link = ListedLink.__new__(ListedLink)
    link.url, link.text, link.is_image = url, text, is_image
    return link


class Observation:
    """What an observer has noted of one block. Only that observer's stage knows what is in it."""

    def joined(self, parts: "list[Observation]") -> "Observation":
        """Combine the observations of a table row's `parts` into one. `self` is that of the row's first block."""
        raise NotImplementedError


class Block:
    """A paragraph, heading, code block, rule or table row, or one part of a long one."""

    # The writer sets these.
    kind: int
    text: Buffer  # the content is `text[start:end]`
    start: int
    end: int
    container: Container
    gap: int  # BLOCK_GAP, or what joins this part to the one before
    unfinished: bool  # whether another part follows
    multiline: bool
    verbatim: bool  # whether it is Markdown from a rule or plugin, which must not be escaped
    bold: bool  # whether all of its text is bold
    leads: bool  # whether it must stay with the next block, as a table's caption must
    is_outermost: bool  # whether it is a heading that is under no other, whatever its level
    look: int  # how all of its text looks. Only the writer knows what the bits mean
    number: int  # how many blocks were made before it
    sheet: int  # how many page breaks come before it
    box: Box | None  # for a heading, the innermost one round it
    guess: Any  # the writer's notes on a paragraph that may be a heading
    level: int  # the level of a heading or a term, or else 0
    title: str | None  # a heading's or term's plain text, or the language of code
    frame: Frame | None  # shared by all the blocks of one table or code block
    term: Section | None  # the definition's term that it stands under
    anchor: str | None
    links: list[ListedLink] | None  # in the order of the flags in its text
    cells: list[str] | None  # a row's plain cells, when inspecting
    # Each of these belongs to one observer: the page reader, and the survey for main content.
    page: Page
    observation: Observation | None

    def __init__(self) -> None:
        self.page, self.observation = BLANK_PAGE, None
        self.box = self.guess = None
        self.number = self.sheet = 0

    def reset(self, kind: int, text: Buffer, container: Container) -> None:
        """Make this a plain block whose content is all of `text`."""
        self.kind, self.text, self.start, self.end, self.container = kind, text, 0, text.size, container
        self.gap, self.level, self.look = kinds.BLOCK_GAP, 0, 0
        self.unfinished = self.multiline = self.verbatim = self.bold = self.leads = self.is_outermost = False
        self.title, self.frame, self.links, self.cells = None, None, None, None
        if self.box is not None or self.guess is not None:
            self.box = self.guess = None

    def copy_place_from(self, other: "Block") -> None:
        """Copy from another block what describes its place in the page, such as its anchor and metadata."""
        self.term, self.anchor, self.page, self.observation = other.term, other.anchor, other.page, other.observation
        self.number, self.sheet = other.number, other.sheet

    def copy_to(self, store: Buffer) -> "Block":
        """A copy that stays valid after the sender reuses this block. Its content is appended to `store`."""
        copy = Block.__new__(Block)
        copy.text, copy.start = store, store.size
        store.copy(self.text, self.start, self.end)
        copy.kind, copy.end, copy.container, copy.gap = self.kind, store.size, self.container, self.gap
        copy.unfinished, copy.multiline, copy.verbatim = self.unfinished, self.multiline, self.verbatim
        copy.leads, copy.level, copy.title, copy.frame = self.leads, self.level, self.title, self.frame
        copy.links, copy.cells, copy.look, copy.box, copy.guess = (
            self.links,
            self.cells,
            self.look,
            self.box,
            self.guess,
        )
        copy.bold, copy.is_outermost = self.bold, self.is_outermost
        copy.copy_place_from(self)
        return copy

    def link_weight(self) -> int:
        """Roughly the bytes of memory that the block's links, and its anchor if that is long, keep in use."""
        weight = 0 if self.anchor is None else max(len(self.anchor) - LINK_WEIGHT, 0)
        if self.links is not None:
            for link in self.links:
                weight += link.weight()
        return weight

    def rewritten(self, text: str) -> "Block":
        """A copy with a plugin's text. A table's repeated header and a term's title change with it."""
        text = text.rstrip() if self.kind == kinds.CODE else text.strip()
        copy = self.copy_to(Buffer())
        copy.text.truncate(0)
        copy.text.write(text.encode(errors="replace"))
        copy.end, copy.multiline, copy.verbatim = copy.text.size, "\n" in text, True
        if self.kind == kinds.TABLE_HEADER and self.frame is not None:
            self.frame.opening = copy.text.extract(0, copy.end)
        elif self.kind in (kinds.HEADING, kinds.TERM) and self.title is not None:
            copy.title = copy.text.decode(0, copy.end)[: limits.TITLE_CHARACTERS]
            if self.kind == kinds.TERM and self.term is not None:
                self.term.title = copy.title
        return copy
