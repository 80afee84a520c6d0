"""Makes headings of the guessed lines that lead into text, and gives them levels by their ranks.

Lines are held from the first guess until text comes. A table of contents or a title page is many guesses in a row.
"""

from ragparse.core import codes, kinds, limits
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.sinks import BlockSink
from ragparse.stages.writer.appearance import looks
from ragparse.stages.writer.headings import ranks
from ragparse.stages.writer.held import Held

# So many lines of one rank in a row are a list.
LIST_LINES = 3
# So many of any ranks but a label's, with no text between them, are a title page.
TITLE_PAGE_LINES = 5
# A heading may be parted from its text by fewer short lines than this, such as "(in millions)".
ASIDE_LINES = 3
# A paragraph of so many bytes is text, even if it does not end as a sentence does.
TEXT_SIZE = 60


class HeadingFinder:
    def __init__(self, sink: BlockSink) -> None:
        self.sink = sink
        self.held = Held(limits.HEADING_BLOCKS)
        self.asides = 0  # how many of the last held blocks have no guess
        self.sheet = 0  # the page of the last held guess
        self.label: Block | None = None  # the last held block, if it is a label whose title may come next
        # The rank of the last guess and how many in a row have had it, and whether a list has come since any text.
        self.rank = self.streak = 0
        self.unlabelled = 0  # how many guesses have come since any text or label
        self.has_list = False
        self.has_guessed = False  # whether a heading has been made since the last that had a tag
        self.path: list[tuple[int, int, str]] = []  # the rank, level and label of each heading above
        # The anchor of the last heading that was made, and the anchor that it replaces until the page gives another.
        self.anchor: str | None = None
        self.replaced: str | None = None

    def take(self, block: Block) -> None:
        if block.guess is None and not self.held.blocks:
            self._pass_text(block)
        else:
            self._weigh(block)

    def _pass_text(self, block: Block) -> None:
        self.streak, self.unlabelled, self.has_list = 0, 0, False
        if block.kind == kinds.HEADING or self.anchor is not None:
            self._pass_on(block)
        else:
            self.sink.add(block)

    def _weigh(self, block: Block) -> None:
        guess = block.guess
        if guess is not None and self.label is not None and not guess.label:
            self._join(self.label, block)
        elif guess is not None and guess.rank:
            self._hold_guess(block)
        elif not self.held.blocks or _is_text(block) or block.kind in (kinds.HEADING, kinds.TERM):
            self._judge(block)
            self._pass_text(block)
        else:
            block.guess, self.label = None, None
            self.held.add(block)
            self.asides += block.kind != kinds.RULE
            if self.asides >= ASIDE_LINES or self.held.is_full():
                self._judge(block)

    def _hold_guess(self, block: Block) -> None:
        guess = block.guess
        # After a short text, such as "None.", the next label is not one more line of a list.
        if self.held.is_full() or (self.asides and guess.rank >= ranks.LABELLED):
            self._judge(self.held.blocks[len(self.held.blocks) - 1] if self.asides else None)
        self.streak = self.streak + 1 if guess.rank == self.rank and not guess.is_first else 1
        self.rank, self.asides, self.sheet = guess.rank, 0, block.sheet
        self.unlabelled = 0 if guess.rank >= ranks.LABELLED else self.unlabelled + 1
        copy = self.held.add(block)
        self.label = copy if guess.is_bare and guess.rank < ranks.PART and not block.unfinished else None
        if self.streak >= LIST_LINES:
            self.has_list = True
            for held in self.held.take():
                self._pass_on(held)
            self.label = None

    def _join(self, label: Block, title: Block) -> None:
        """Make one line of "Article 4" and the title under or beside it."""
        first, second, store = label.guess, title.guess, self.held.store
        first.title = f"{first.title} {second.title}"[: limits.TITLE_CHARACTERS]
        first.text, first.anchor, first.is_bare = first.text + b" " + second.text, first.anchor or second.anchor, False
        # The label is the last thing in the store, so its text goes on there.
        store.push(codes.SPACE)
        store.copy(title.text, title.start, title.end)
        label.end, label.multiline, self.label = store.size, label.multiline or title.multiline, None
        label.unfinished = title.unfinished
        if title.links is not None:
            label.links = (label.links or []) + title.links

    def _judge(self, text: Block | None) -> None:
        """Pass on what is held. `text` is the block that ends the waiting, if any."""
        blocks = self.held.take()
        below = 0  # the rank of the next heading, going up from the text, or -1 if the chain is broken
        is_link = False  # whether the block below is a link. A styled line over links is a menu's label
        for block in reversed(blocks):
            guess = block.guess
            if guess is None:
                is_link = block.look & looks.LINKED != 0
                continue
            if is_link and guess.rank < ranks.LABELLED:
                below = -1
            is_link = False
            below = guess.rank if 0 <= below <= guess.rank and self._leads(block, text) else -1
            # "Item 6. [Reserved]" has no text, but a table of contents has many such.
            if below < 0 and (guess.rank < ranks.LABELLED or self.has_list or not guess.is_set_off):
                block.guess = None
        for block in blocks:
            if block.guess is not None:
                self._promote(block)
            self._pass_on(block)
        self.asides, self.label = 0, None

    def _leads(self, line: Block, text: Block | None) -> bool:
        """Whether the line, with the other headings after it, leads into this text."""
        guess = line.guess
        if text is None:
            return False
        if guess.rank > ranks.BOOK:
            return _is_text(text) and (text.container.kind != kinds.ITEM or text.end - text.start >= TEXT_SIZE)
        if guess.rank >= ranks.LABELLED:
            return not text.look & looks.LINKED or not self.has_list
        if not _is_text(text) or text.sheet != self.sheet or self.unlabelled >= TITLE_PAGE_LINES:
            return False
        if text.kind == kinds.PARAGRAPH and codes.LOWER_A <= text.text.data[text.start] <= codes.LOWER_Z:
            return False
        is_larger = line.look >> looks.SIZE_SHIFT > text.look >> looks.SIZE_SHIFT
        is_marked = guess.rank & (ranks.CAPITALS | ranks.BOLD) != 0 or line.look & ~text.look & looks.STYLES != 0
        return is_marked or (is_larger and text.kind == kinds.PARAGRAPH) or guess.label != ""

    def _promote(self, block: Block) -> None:
        guess, path = block.guess, self.path
        if guess.is_bare and guess.label in [label for _, _, label in path]:
            return
        above = len(path)
        for index, (rank, _, _) in enumerate(path):
            if rank == guess.rank:
                above = index
        while above == len(path) and path and _weight(path[len(path) - 1][0]) < _weight(guess.rank):
            path.pop()
            above -= 1
        del path[above:]
        level = path[above - 1][1] + 1 if path else 1 if guess.rank >= ranks.PART else 2
        level = ranks.TAGGED - guess.rank if guess.rank > ranks.BOOK else level
        block.kind, block.level, block.title, block.multiline = kinds.HEADING, min(level, 6), guess.title, False
        block.text, block.unfinished = Buffer(), False
        block.text.write(guess.text)
        block.start, block.end = 0, block.text.size
        path.append((guess.rank, block.level, guess.label))
        del path[6:-1]
        self.has_guessed = True
        if guess.anchor is not None:
            self.anchor, self.replaced = guess.anchor, block.anchor

    def _pass_on(self, block: Block) -> None:
        if block.kind == kinds.HEADING and block.guess is None and block.title is not None:
            # What was guessed from styles before it was the page's furniture.
            self.path = [entry for entry in self.path if entry[1] < block.level and entry[0] >= ranks.LABELLED]
            block.is_outermost, self.has_guessed = self.has_guessed and not self.path, False
            self.path.append((ranks.TAGGED, block.level, ""))
        if self.anchor is not None and block.anchor is self.replaced:
            # The sender reuses its block, but gives it an anchor each time.
            block.anchor = self.anchor
        else:
            self.anchor = None
        block.guess = None
        self.sink.add(block)

    def finish(self) -> None:
        self._judge(self.held.blocks[len(self.held.blocks) - 1] if self.asides else None)
        self.sink.finish()


def _weight(rank: int) -> int:
    return rank & ~ranks.LOW_BITS if rank >= ranks.LABELLED else rank


def _is_text(block: Block) -> bool:
    if block.kind != kinds.PARAGRAPH:
        return block.kind in (kinds.CODE, kinds.TABLE_HEADER, kinds.TABLE_ROW)
    if block.look & looks.LINKED or block.end == block.start:
        return False
    last = block.text.data[block.end - 1]
    if block.end - block.start >= TEXT_SIZE:
        return not (block.text.data[block.start] == codes.LEFT_PARENTHESIS and last == codes.RIGHT_PARENTHESIS)
    # 0x82 is the last byte of the Chinese full stop.
    return last in b".:;?!" or last == 0x82 or block.container.kind == kinds.ITEM
