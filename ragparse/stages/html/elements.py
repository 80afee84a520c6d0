"""The stack of open elements: implied tags, scopes, void and foreign elements (HTML standard, 13.2.6).

There is no tree, so nothing is moved or reopened; docs/conversion.md lists where that differs from a browser. Each
entry notes its nearest ancestors that limit what a tag can close, and `innermost` notes the deepest open element with
each id. So a tag finds what it closes without a search of the stack.
"""

from ragparse.core import characters, limits, native, replies
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.names import TAG_IDS, VOID_ELEMENTS, by_tag
from ragparse.core.markup.tag import Tag
from ragparse.core.sinks import ElementSink
from ragparse.stages.html import states, traits
from ragparse.stages.html.token_sink import TokenSink

_HEADINGS = "h1 h2 h3 h4 h5 h6"
_TABLE_PARTS = "caption col colgroup tbody td tfoot th thead tr"
_BLOCKS = f"""address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer
    form header hgroup hr li listing main menu nav ol p plaintext pre search section summary table ul xmp {_HEADINGS}"""
TRAITS = by_tag(
    {
        traits.VOID: " ".join(VOID_ELEMENTS),
        traits.SPECIAL: f"""{_BLOCKS} {_TABLE_PARTS} applet body button html iframe marquee noembed noframes noscript
            object script select style template textarea title""",
        traits.SCOPE: "applet caption html marquee object table td template th",
        traits.CLOSES_PARAGRAPH: _BLOCKS,
        traits.FORMATTING: "a b big code em font i nobr s small strike strong tt u",
        traits.TABLE_PART: _TABLE_PARTS,
        traits.LEAVES_FOREIGN: f"""b big blockquote body br center code dd div dl dt em embed font head hr i img li
            listing menu meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var {_HEADINGS}""",
        traits.HEAD_CONTENT: "base basefont bgsound head html link meta noframes noscript script style template title",
        traits.HAS_START_RULE: f"""a body button dd dt frameset head html input li optgroup option rb rp rt select
            table textarea {_HEADINGS} {_TABLE_PARTS}""",
        traits.PREFIXED_NAME: " ".join(name for name in TAG_IDS if ":" in name),
        traits.HOLDS_HTML: "annotation-xml desc foreignobject mi mn mo ms mtext title",
    }
)
CONTENT_STATES = by_tag(
    {
        states.RCDATA: "textarea title",
        states.RAWTEXT: "iframe noembed noframes style xmp",
        states.SCRIPT: "script",
        states.PLAINTEXT: "plaintext",
    }
)
HTML_DEPTH = 1


class OpenElements(TokenSink):
    def __init__(self, sink: ElementSink, is_xhtml: bool) -> None:
        TokenSink.__init__(self)
        self.sink = sink
        self.is_xhtml = self.allows_cdata = is_xhtml
        self.implied = Tag(Buffer())
        self.depth = 0
        self.has_just_closed = False  # whether the last thing met was the end of an element
        self.skipped_depth = 0  # the depth of the element whose content the sink does not want, or 0
        if native.NEEDS_LISTS:
            self.innermost = native.zeros(tags.COUNT)  # for each id, the depth of the last open element that has it
            # The rest are indexed by depth, from 1. An id of 0 marks a misnested element, which has been closed while
            # elements inside it are still open.
            self.ids = native.zeros(limits.STACK_SIZE)
            self.keys = native.zeros(limits.STACK_SIZE)
            self.roles = native.zeros(limits.STACK_SIZE)
            self.places = native.zeros(limits.STACK_SIZE)
            # These hold depths: of the nearest ancestor with the same id, and of the nearest element, this one
            # included, that has the trait SCOPE or SPECIAL.
            self.outer_namesake = native.zeros(limits.STACK_SIZE)
            self.scope = native.zeros(limits.STACK_SIZE)
            self.special = native.zeros(limits.STACK_SIZE)
            # The depth at which a new <li>, <dd> or <dt> stops looking for an earlier one to close.
            self.item_barrier = native.zeros(limits.STACK_SIZE)

    def declare_xml(self) -> None:
        # It counts only at the start. One later in a page has usually been pasted in with an SVG image.
        if not self.depth:
            self.is_xhtml = self.allows_cdata = True

    def start_tag(self, tag: Tag) -> int:
        id = tag.id
        trait = TRAITS[id]
        if self.places[self.depth] == traits.FOREIGN:
            if not trait & traits.LEAVES_FOREIGN:
                self._push_foreign(tag)
                return states.DATA
            self._leave_foreign()
        if self.depth <= HTML_DEPTH and self._start_document(tag):
            return states.DATA
        if trait & traits.HAS_START_RULE and not self._apply_start_rule(tag):
            return states.DATA
        if trait & traits.CLOSES_PARAGRAPH and self._paragraph_is_open():
            self._close_through(self.innermost[tags.P])
        if id in (tags.SVG, tags.MATH):
            self._push_foreign(tag)
        elif trait & traits.PREFIXED_NAME or (id >= tags.FIRST_UNKNOWN and tag.is_prefixed()):
            # Such elements come from XML, where "/>" ends them.
            self._push(tag, traits.VOID if tag.self_closing else 0, traits.PREFIXED)
        elif tag.self_closing and self.is_xhtml:
            self._push(tag, trait | traits.VOID, traits.IN_HTML)
            return states.DATA
        else:
            self._push(tag, trait, traits.IN_HTML)
        return CONTENT_STATES[id]

    def end_tag(self, tag: Tag) -> None:
        id, depth = tag.id, self.depth
        # The usual case: the tag closes the innermost element.
        if depth > HTML_DEPTH and self.keys[depth] == tag.key and id != tags.BODY:
            self._pop()
            return
        target, trait = self.innermost[id], TRAITS[id]
        # Unknown elements share ids, so the key of the name must match too.
        while target and self.keys[target] != tag.key:
            target = self.outer_namesake[target]
        if id == tags.BR or (id == tags.P and not self._paragraph_is_open()):
            self._leave_foreign()
            self._imply(id, traits.VOID)
        elif tags.H1 <= id <= tags.H6:
            self._close_in_scope(self._innermost_of(tags.H1, tags.H6))
        elif not target or id in (tags.BODY, tags.HTML):
            return
        elif id == tags.TEMPLATE or self.places[target] in (traits.FOREIGN, traits.FOREIGN_HOLDING_HTML):
            self._close_through(target)
        elif id == tags.TABLE or trait & traits.TABLE_PART:
            if target >= self._table() > 0:
                self._close_through(target)
        elif trait & traits.FORMATTING or id == tags.FORM:
            self._close_misnested(target)
        elif trait & traits.SPECIAL:
            if id != tags.LI or target > max(self.innermost[tags.UL], self.innermost[tags.OL]):
                self._close_in_scope(target)
        elif target > self.special[depth] or target == self.skipped_depth:
            # A browser would let an unclosed block hold a skipped element open, and so hide the rest of the page.
            self._close_through(target)

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.discarding:
            return
        if self.depth <= HTML_DEPTH:
            start = characters.skip_blanks(source.data, start, end)
            if start == end:
                return
            self._imply_body()
            if self.discarding:
                return
        self.has_just_closed = False
        self.sink.text(source, start, end)

    def finish(self) -> None:
        self._close_through(1)
        self.sink.finish()

    def _start_document(self, tag: Tag) -> bool:
        """Open `html` and `body` as needed, and return whether the tag was one of them."""
        self.is_xhtml |= tag.contains(attributes.XMLNS, b"w3.org/1999/xhtml")
        if tag.id == tags.HTML and not self.depth:
            self._push(tag, TRAITS[tags.HTML], traits.IN_HTML)
            return True
        if not self.depth:
            self._imply(tags.HTML, TRAITS[tags.HTML])
        if tag.id == tags.BODY:
            self._push(tag, TRAITS[tags.BODY], traits.IN_HTML)
            return True
        if not TRAITS[tag.id] & traits.HEAD_CONTENT:
            self._imply_body()
        return False

    def _imply_body(self) -> None:
        if not self.depth:
            self._imply(tags.HTML, TRAITS[tags.HTML])
        self._imply(tags.BODY, TRAITS[tags.BODY])

    def _apply_start_rule(self, tag: Tag) -> bool:
        """Close or open the other elements that this start tag implies. Return whether its own element is to open."""
        id, depth = tag.id, self.depth
        current = self.ids[depth]
        if id == tags.A:
            self._close_misnested(self.innermost[tags.A])
        elif id in (tags.LI, tags.DD, tags.DT):
            barrier = self.item_barrier[depth]
            if self.ids[barrier] == id or (id != tags.LI and self.ids[barrier] in (tags.DD, tags.DT)):
                self._close_through(barrier)
        elif TRAITS[id] & traits.TABLE_PART:
            return self._prepare_table_part(tag)
        elif id == tags.TABLE:
            table = self._table()
            if table and self.scope[depth] == table:
                self._close_through(table)
        elif id == tags.BUTTON:
            self._close_in_scope(self.innermost[tags.BUTTON])
        elif id in (tags.SELECT, tags.INPUT, tags.TEXTAREA):
            return not (self._close_in_scope(self.innermost[tags.SELECT]) and id == tags.SELECT)
        elif tags.H1 <= id <= tags.H6:
            if tags.H1 <= current <= tags.H6:
                self._pop()
        elif id in (tags.OPTION, tags.OPTGROUP, tags.RB, tags.RP, tags.RT):
            if current in (tags.OPTION, tags.RB, tags.RP, tags.RT):
                self._pop()
        else:
            return False
        return True

    def _prepare_table_part(self, tag: Tag) -> bool:
        id, table = tag.id, self._table()
        if not table:
            # A browser ignores the tag, and runs the cells of a pasted fragment together. Keep them apart.
            self._push(tag, traits.VOID, traits.IN_HTML)
            return False
        section = max(self.innermost[tags.TBODY], self.innermost[tags.THEAD], self.innermost[tags.TFOOT])
        is_cell = id in (tags.TD, tags.TH)
        if is_cell and self.innermost[tags.TR] > table:
            self._close_through(self.innermost[tags.TR] + 1)
        elif is_cell or id == tags.TR:
            self._close_through(max(section, table) + 1)
            if section < table:
                self._imply(tags.TBODY, TRAITS[tags.TBODY])
            if is_cell:
                self._imply(tags.TR, TRAITS[tags.TR])
        else:
            self._close_through(table + 1)
        return True

    def _table(self) -> int:
        """The depth of the innermost open table, or 0 if there is none or a template is open inside it."""
        table = self.innermost[tags.TABLE]
        return table if table > self.innermost[tags.TEMPLATE] else 0

    def _innermost_of(self, first_id: int, last_id: int) -> int:
        depth = 0
        for id in range(first_id, last_id + 1):
            depth = max(depth, self.innermost[id])
        return depth

    def _paragraph_is_open(self) -> bool:
        return self.innermost[tags.P] > max(self.scope[self.depth], self.innermost[tags.BUTTON])

    def _leave_foreign(self) -> None:
        while self.places[self.depth] == traits.FOREIGN:
            self._pop()

    def _imply(self, id: int, trait: int) -> None:
        self.implied.reset(id)
        self._push(self.implied, trait, traits.IN_HTML)

    def _push_foreign(self, tag: Tag) -> None:
        tag.foreign = True
        void = traits.VOID if tag.self_closing else 0
        if TRAITS[tag.id] & traits.HOLDS_HTML:
            self._push(tag, void | traits.SPECIAL | traits.SCOPE, traits.FOREIGN_HOLDING_HTML)
        else:
            self._push(tag, void, traits.FOREIGN)

    def _push(self, tag: Tag, trait: int, place: int) -> None:
        if self.depth >= limits.INLINE_DEPTH:
            trait = self._make_room(trait, place)
        id, parent = tag.id, self.depth
        depth = parent + 1
        tag.is_adjacent, self.has_just_closed = self.has_just_closed, False
        role = replies.NONE if self.discarding else self.sink.open(tag, depth)
        if trait & traits.VOID:
            if role not in (replies.NONE, replies.SKIP):
                self.sink.close(role, depth)
            return
        self.depth = depth
        self.ids[depth], self.keys[depth], self.roles[depth], self.places[depth] = id, tag.key, role, place
        self.outer_namesake[depth] = self.innermost[id]
        self.innermost[id] = depth
        self.scope[depth] = depth if trait & traits.SCOPE else self.scope[parent]
        self.special[depth] = depth if trait & traits.SPECIAL else self.special[parent]
        is_barrier = trait & traits.SPECIAL != 0 and id not in (tags.ADDRESS, tags.DIV, tags.P)
        self.item_barrier[depth] = depth if is_barrier else self.item_barrier[parent]
        self.allows_cdata = self.is_xhtml or place != traits.IN_HTML
        if role == replies.SKIP:
            self.skipped_depth, self.discarding = depth, True

    def _make_room(self, trait: int, place: int) -> int:
        """Keep the stack within its limit, and return the traits to use for the new element.

        Near the limit, an inline element is treated as empty. At the limit, a new element replaces the innermost one.
        """
        if place == traits.IN_HTML and not trait & traits.SPECIAL:
            return trait | traits.VOID
        if self.depth >= limits.ELEMENT_DEPTH and self.depth != self.skipped_depth and not trait & traits.VOID:
            self._pop()
        return trait

    def _close_in_scope(self, target: int) -> bool:
        in_scope = target > 0 and target >= self.scope[self.depth]
        if in_scope:
            self._close_through(target)
        return in_scope

    def _close_misnested(self, target: int) -> None:
        """End an element, and leave open the blocks and formatting that began inside it."""
        if not target or target < self.scope[self.depth]:
            return
        while self.depth > max(target, self.special[self.depth]):
            if TRAITS[self.ids[self.depth]] & traits.FORMATTING and self.places[self.depth] == traits.IN_HTML:
                break
            self._pop()
        if self.depth == target:
            self._pop()
        else:
            self._end(target)

    def _close_through(self, target: int) -> None:
        """Close the element at depth `target` and everything inside it."""
        while self.depth >= target:
            self._pop()

    def _pop(self) -> None:
        self._end(self.depth)
        self.depth -= 1
        while self.depth and not self.ids[self.depth]:
            self.depth -= 1
        self.allows_cdata = self.is_xhtml or self.places[self.depth] != traits.IN_HTML

    def _end(self, depth: int) -> None:
        self.innermost[self.ids[depth]] = self.outer_namesake[depth]
        self.ids[depth], self.has_just_closed = 0, True
        if self.roles[depth] not in (replies.NONE, replies.SKIP):
            self.sink.close(self.roles[depth], depth)
        elif depth == self.skipped_depth:
            self.skipped_depth, self.discarding = 0, False
