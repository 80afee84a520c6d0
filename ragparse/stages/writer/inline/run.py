"""One block's inline content as it is gathered: plain text with collapsed spaces, and the edges of its spans.

An edge is a place where a span opens or closes. Spaces and edges are postponed until visible text arrives, so that no
span is empty or has a space just inside its delimiters, and a span that crosses blocks starts again in each.
"""

from ragparse.core import characters, codes, kinds, limits, native
from ragparse.core.blocks import ListedLink
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.stages.writer.appearance import looks
from ragparse.stages.writer.inline import hazards, hints, scanning, spacing, spans


class Run:
    """Elements `want` and `release` spans. Before the next visible text, `settle` makes the open spans match."""

    def __init__(self, recorded: int) -> None:
        self.recorded = recorded  # the spans that the output can show
        self.text = Buffer()
        self.has_lines = True  # false in a heading
        self.wanted = 0  # the spans that open elements ask for
        self.look = looks.PLAIN  # that of the next text. Whoever changes it sets `changed`
        self.clock = 0  # counts requests, so that spans can open in the order in which they were asked for
        # A tail is the `](url "title")` that closes a link or image. These two are for the wanted link and image.
        self.link_tail, self.image_tail = Buffer(), Buffer()
        self.tails = Buffer()  # the tails of all the links and images in the run
        if native.NEEDS_LISTS:
            # For each span: how many elements ask for it, and when by the clock the first of them did.
            self.requests, self.order = native.zeros(spans.COUNT), native.zeros(spans.COUNT)
            # Each edge has a place in the text, a span, and a partner, which comes later if this edge opens.
            self.places = native.zeros(spans.EDGE_ROOM)
            self.edge_spans = native.zeros(spans.EDGE_ROOM)
            self.partners = native.zeros(spans.EDGE_ROOM)
            self.tail_ends = native.zeros(spans.EDGE_ROOM)  # an edge's tail starts where the previous edge's ends
            self.stack = native.zeros(spans.COUNT)  # the opening edges of the spans that are open
        self.announced: list[ListedLink] = []  # links to list at the next visible text
        self.links: list[ListedLink] | None = None
        self.clear()

    def clear(self) -> None:
        self.text.truncate(0)
        self.tails.truncate(0)
        # `opened`, `used` and `interrupted` are sets of spans: those open now, those that occur anywhere in the run,
        # and those that must close before the next text even if they are still wanted.
        self.edge_count = self.stack_size = self.opened = self.used = self.interrupted = 0
        self.seen = self.repeated = 0  # the classes of `hazards` met at least once, and at least twice
        self.gap = kinds.NO_GAP  # the postponed space or line break
        self.ends_with_line = False  # whether the run is to be sent on if the line after its line break is not bold
        self.hint = hints.NONE  # it may yet change that gap
        self.text_look = self.look  # that of the first text, less the styles that any later text lacks
        self.visible = self.multiline = False
        # `changed` says that `settle` has spans or links to deal with, and `bold` that all the text so far is bold.
        self.changed = self.bold = True
        self.links, self.link_weight = None, 0

    def want(self, wanted: int) -> None:
        index = 0
        while wanted >> index:
            if wanted >> index & 1:
                if not self.requests[index]:
                    self.clock += 1
                    self.order[index] = self.clock
                self.requests[index] += 1
            index += 1
        self.wanted |= wanted
        # Two bold elements side by side merge into one span, but two links, images or formulas must not.
        self.interrupted |= wanted & (spans.LINK | spans.LEAVES)
        self.changed = True

    def release(self, released: int) -> None:
        index = 0
        while released >> index:
            if released >> index & 1:
                self.requests[index] -= 1
                if not self.requests[index]:
                    self.wanted &= ~(1 << index)
            index += 1
        self.changed = True

    def announce(self, link: ListedLink) -> None:
        """List a link or image, at the place where the next visible text starts."""
        if len(self.announced) < limits.LINKS_AT_ONE_PLACE:
            self.announced.append(link)
            self.changed = True

    def suggest(self, hint: int) -> None:
        if self.visible and hint > self.hint:
            self.hint, self.changed = hint, True

    def space(self) -> None:
        """An element has put a space here."""
        self.hint = hints.NONE if self.hint == hints.WRAPPED else self.hint
        self._widen()

    def blank(self, byte: int) -> None:
        """The text has this blank here."""
        if (
            byte == codes.NEWLINE
            and not self.gap
            and self.text.size
            and self.text.data[self.text.size - 1] >= codes.NON_ASCII
        ):
            self.suggest(hints.WRAPPED)
        self._widen()

    def _widen(self) -> None:
        self.gap = max(self.gap, kinds.SPACE_GAP)
        # A space between two spans of one kind keeps them apart.
        self.interrupted |= self.opened & ~self.wanted

    def line_break(self) -> None:
        self.space()
        self.gap = kinds.LINE_GAP
        self.interrupted |= spans.CODE
        self.changed = True

    def is_full(self) -> bool:
        """Whether the run must be sent on before more is added. It prefers to end between words and outside spans."""
        if self.text.size >= limits.PARAGRAPH_PART:
            between_words = self.gap != kinds.NO_GAP and not self.opened & self.wanted
            if between_words or self.text.size >= limits.PARAGRAPH_HOLD:
                return True
        if self.ends_with_line and not (self.wanted & spans.STRONG or self.look & looks.BOLD):
            return True
        if self.link_weight >= limits.PARAGRAPH_LINKS:
            return self.changed
        return self.changed and (self.edge_count >= spans.MOST_EDGES or self.tails.size >= limits.PARAGRAPH_HOLD)

    def add(self, source: Buffer, at: int, end: int) -> int:
        """Add text, and return how far it went: short of `end` if the run must be handed on first."""
        data = source.data
        while at < end:
            byte_class = scanning.CLASSES[data[at]]
            if byte_class == hazards.BLANK:
                self.blank(data[at])
                at = scanning.skip_blanks(data, at, end)
            elif byte_class == hazards.UNUSUAL and not self._is_shown(characters.code_point(data, at)):
                at += characters.width(data[at])
            elif self.hint:
                self._weigh_hint(characters.code_point(data, at))
            elif self.is_full() and not characters.is_continuation(data[at]):
                break
            else:
                if self.changed or self.gap:
                    self.settle()
                at = self._copy(data, at, end)
        return at

    def _weigh_hint(self, following: int) -> None:
        hint, self.hint = self.hint, hints.NONE
        if not self.text.size:
            self._widen()
        elif hint == hints.WRAPPED:
            if self.gap == kinds.SPACE_GAP and spacing.is_wrapped(self.text, following):
                self.gap = kinds.NO_GAP
        elif (hint == hints.NEW_LINE or not self.wanted & spans.VERBATIM) and spacing.is_apart(
            self.text, hint, following
        ):
            self._widen()
            self.gap = kinds.LINE_GAP if hint == hints.NEW_LINE and self.has_lines and not self.wanted else self.gap

    def _is_shown(self, point: int) -> bool:
        """Whether to keep a character whose first byte is UNUSUAL. A wide space is recorded as a plain one."""
        if characters.is_wide_space(point) or point in (codes.BRAILLE_BLANK, codes.HANGUL_FILLER):
            self.space()
            return False
        if codes.ZERO_WIDTH_SPACE <= point <= codes.ZERO_WIDTH_JOINER or point == codes.GRAPHEME_JOINER:
            # These separate Thai words and join emoji, so they are kept after a non-ASCII character. Elsewhere they
            # only stop an element from being empty.
            size = self.text.size
            return size > 0 and not self.gap and not self.changed and self.text.data[size - 1] >= codes.NON_ASCII
        return point > codes.NO_BREAK_SPACE and point not in (codes.SOFT_HYPHEN, codes.BYTE_ORDER_MARK)

    def _copy(self, data: Bytes, at: int, end: int) -> int:
        """Copy text, collapsing blanks, up to the next UNUSUAL byte after the first. Return where it stopped."""
        text = self.text
        # Stopping at the part's size makes parts end in the same place however the text is cut into calls.
        end = min(end, at + max(limits.PARAGRAPH_PART - text.size, 1))
        text.reserve(end - at)
        output, size = text.data, text.size
        start, is_escaped = at, not self.opened & spans.VERBATIM
        while at < end:
            count = scanning.copy_ordinary(data, at, end, output, size)
            at, size = at + count, size + count
            if at == end:
                break
            byte_class = scanning.CLASSES[data[at]]
            if data[at] == codes.NEWLINE and output[size - 1] >= codes.NON_ASCII:
                break
            if byte_class == hazards.BLANK:
                output[size] = codes.SPACE
                size += output[size - 1] != codes.SPACE
                at = scanning.skip_blanks(data, at, end)
            elif byte_class == hazards.UNUSUAL and at > start:
                break
            else:
                if is_escaped:
                    self.repeated |= self.seen & byte_class
                    self.seen |= byte_class & hazards.ANY
                output[size] = data[at]
                at, size = at + 1, size + 1
        # If the last byte copied was a blank, take it back and postpone it.
        ends_in_blank = output[size - 1] == codes.SPACE
        self.gap = kinds.SPACE_GAP if ends_in_blank else kinds.NO_GAP
        size -= ends_in_blank
        text.size = size
        return at

    def settle(self) -> None:
        """Something visible comes next: close the spans that ended, write the space, open the new spans."""
        wanted = self.wanted & self.recorded
        if wanted & spans.LEAVES:
            wanted &= ~spans.CODE
        if self.hint:
            # An image comes next, or something else that is not text.
            self.gap, self.hint = max(self.gap, self.hint >= hints.APART), hints.NONE
        if self.opened:
            self._close_all_but(wanted)
        if self.gap and self.visible:
            self.multiline |= self.gap == kinds.LINE_GAP
            self.text.push(codes.NEWLINE if self.gap == kinds.LINE_GAP else codes.SPACE)
        while wanted != self.opened:
            self._open(self._outermost(wanted & ~self.opened))
        if self.announced:
            self._place_links(self.text.size)
        self.bold &= self.wanted & spans.STRONG != 0
        look = self.look | (looks.BOLD if self.wanted & spans.STRONG else 0)
        look |= looks.ITALIC if self.wanted & spans.EMPHASIS else 0
        self.text_look = self.text_look & (look | ~looks.STYLES) if self.visible else look
        self.visible, self.changed, self.gap, self.interrupted = True, False, kinds.NO_GAP, 0
        self.ends_with_line = False

    def _close_all_but(self, wanted: int) -> None:
        """Close the outermost span that has ended or is interrupted, and all the spans inside it."""
        kept = count = 0
        while count < self.stack_size and self.edge_spans[self.stack[count]] & wanted & ~self.interrupted:
            kept |= self.edge_spans[self.stack[count]]
            count += 1
        # Markdown reads nothing inside code, so code closes before anything else opens.
        if kept & (spans.CODE | spans.LEAVES) and kept != wanted:
            count -= 1
        while self.stack_size > count:
            self._close()

    def _outermost(self, candidates: int) -> int:
        """Which of these spans to open first: the one asked for earliest, except that code and leaves go innermost."""
        if candidates & ~(spans.CODE | spans.LEAVES):
            candidates &= ~(spans.CODE | spans.LEAVES)
        if not candidates & (candidates - 1):
            return candidates
        best = -1
        for index in range(spans.COUNT):
            if candidates >> index & 1 and (best < 0 or self.order[index] < self.order[best]):
                best = index
        return 1 << best

    def _add_edge(self, span: int) -> int:
        edge = self.edge_count
        self.edge_count += 1
        self.places[edge], self.edge_spans[edge], self.tail_ends[edge] = self.text.size, span, self.tails.size
        return edge

    def _open(self, span: int) -> None:
        if span & (spans.LINK | spans.IMAGE):
            tail = self.link_tail if span == spans.LINK else self.image_tail
            self.tails.append(tail.data, 0, tail.size)
        self.stack[self.stack_size] = self._add_edge(span)
        self.stack_size += 1
        self.opened |= span
        self.used |= span

    def _close(self) -> None:
        self.stack_size -= 1
        opening = self.stack[self.stack_size]
        closing = self._add_edge(self.edge_spans[opening])
        self.partners[opening], self.partners[closing] = closing, opening
        self.opened &= ~self.edge_spans[opening]

    def _place_links(self, at: int) -> None:
        """List the announced links, and count them in the flags of the byte at which they start."""
        count = min(len(self.announced), limits.LINKS_AT_ONE_PLACE - self.text.flags_at(at) // kinds.ONE_LINK)
        flags = self.text.flags_at(at) + count * kinds.ONE_LINK
        self.text.flag(at, at + 1, 0)
        self.text.flags[at] = flags
        placed, self.announced = self.announced, []
        if count < len(placed):
            del placed[count:]
        for link in placed:
            self.link_weight += link.weight()
        if self.links is None:
            self.links = placed
        else:
            self.links += placed

    def end(self, is_last_part: bool) -> None:
        while self.stack_size:
            self._close()
        if self.announced and is_last_part and self.text.size:
            self._place_links(self.text.size - 1)
