"""Gives each element its role, from the conventions that it matches, its attributes and its name."""

from ragparse.core.markup import attributes, styles, tags
from ragparse.core.markup.names import by_tag
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.appearance import looks, reading
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.inline import spans

ROLES = by_tag(
    {
        roles.SKIP: "ac:task-id audio datalist iframe noembed noframes rp select template textarea video",
        roles.BLOCK: """ac:rich-text-body ac:structured-macro address article aside body caption center details dialog
            dir div fieldset figcaption figure footer form header hgroup legend main marquee nav search section
            summary""",
        roles.PARAGRAPH: "p",
        roles.HEADING: "h1 h2 h3 h4 h5 h6",
        roles.QUOTE: "blockquote",
        roles.RULE: "hr",
        roles.BREAK: "br",
        roles.SPACED: "label optgroup option",
        roles.LIST: "ac:task-list menu ol ul",
        roles.ITEM: "ac:task li",
        roles.DEFINITIONS: "dl",
        roles.TERM: "dt",
        roles.DEFINITION: "dd",
        roles.TABLE: "table",
        roles.TABLE_SECTION: "tbody tfoot thead",
        roles.ROW: "tr",
        roles.CELL: "td th",
        roles.CODE: "ac:plain-text-body listing plaintext pre script style xmp",
        roles.CODE_LANGUAGE: "ac:parameter",
        roles.TASK_STATUS: "ac:task-status",
        roles.LINK: "a",
        roles.IMAGE: "image img",
        roles.IMAGE_SOURCE: "source",
        roles.PAGE_LINK: "ac:link",
        roles.PAGE_NAME: "ri:page",
        roles.BUTTON: "button",
        roles.LABELLED: "ac:image",
        roles.METADATA: "base html link meta",
        roles.FORMULA: "mjx-container",
        roles.TITLE: "title",
        roles.IS_STYLE | spans.EMPHASIS: "dfn em i",
        roles.IS_STYLE | spans.STRONG: "b strong",
        roles.IS_STYLE | spans.STRIKE: "del s strike",
        roles.IS_STYLE | spans.CODE: "code kbd samp tt var",
        roles.IS_STYLE | spans.SUPERSCRIPT: "sup",
        roles.IS_STYLE | spans.SUBSCRIPT: "sub",
        roles.IS_STYLE | spans.RUBY: "rt",
    }
)
# The roles of SVG and MathML elements.
FOREIGN_ROLES = by_tag(
    {
        roles.SKIP: "desc metadata script style",
        roles.ICON_NAME: "title",
        roles.SPACED: "foreignobject text",
        roles.FORMULA: "math",
    }
)


# The meanings that give an element another role than its name does.
DECISIVE = (
    meanings.CLUTTER | meanings.SHOWN | meanings.INLINE | meanings.HEADING | meanings.ICON | meanings.FORMULA
    | meanings.RENDERED_FORMULA | meanings.CODE | meanings.CODE_IF_TEXT | meanings.CODE_IF_LINES | meanings.LIST_LEVEL
    | meanings.LIST_MARKER | meanings.BULLET | meanings.CHECKBOX | meanings.TABLE | meanings.ROW | meanings.CELL
)  # fmt: skip
CONVENTIONS = Finder(
    DECISIVE | meanings.BLOCK | meanings.APART | meanings.SPREAD | meanings.RUN | meanings.KEEPS_LINES
    | meanings.SECTION | meanings.ASIDE | meanings.NOTE | meanings.TAB | meanings.PANEL | meanings.PANELS
    | meanings.TICK_ICON | meanings.CROSS_ICON | meanings.TEX | meanings.HIGHLIGHTED | meanings.LANGUAGE_LABEL
)  # fmt: skip
NOT_CODE = Finder(meanings.NOT_CODE)
UNDECIDED = -1


class Classifier:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.settings = self.flow.settings
        self.meanings = 0  # what the conventions and its inline style say of the latest element

    def role(self, tag: Tag) -> int:
        if tag.foreign:
            self.meanings = CONVENTIONS.find(tag) if tag.id == tags.TSPAN else 0
            role = self._of_icon() if FOREIGN_ROLES[tag.id] == roles.ICON_NAME else FOREIGN_ROLES[tag.id]
        else:
            self.meanings = CONVENTIONS.find(tag)
            if tag.has(attributes.STYLE) and not ROLES[tag.id] & roles.IS_TABLE_PART:
                self.meanings |= reading.layout_of(tag)
            role = self._by_convention(tag) if self.meanings & DECISIVE else UNDECIDED
            if tag.id in (tags.SCRIPT, tags.STYLE):
                return role if role > roles.NONE else self._of_script_or_style(tag)
            if role == UNDECIDED:
                role = self._by_attributes(tag) if tag.count else ROLES[tag.id]
        if self.settings.drops_hidden and role not in (roles.METADATA, roles.FORMULA) and styles.is_hidden(tag):
            return roles.SKIP
        return role

    def _by_convention(self, tag: Tag) -> int:
        found, own = self.meanings, ROLES[tag.id]
        if found & meanings.FORMULA:
            return roles.FORMULA
        if found & meanings.RENDERED_FORMULA:
            return roles.RENDERED_FORMULA
        if found & meanings.CLUTTER:
            return roles.SKIP
        if found & meanings.ICON:
            return self._of_icon()
        if found & (meanings.CODE | meanings.CODE_IF_TEXT | meanings.CODE_IF_LINES) and not NOT_CODE.find(tag):
            return roles.CODE
        if found & (meanings.LIST_LEVEL | meanings.BULLET):
            return roles.FLAT_LIST if own == roles.LIST else roles.FLAT_ITEM
        if found & meanings.LIST_MARKER:
            return roles.ITEM_MARKER
        if found & meanings.CHECKBOX and own != roles.ITEM:
            return roles.CHECKBOX
        if found & (meanings.SHOWN | meanings.INLINE):
            return self._of_span(tag, 0)
        return self._by_aria(found) if own in (roles.NONE, roles.BLOCK, roles.PARAGRAPH) else UNDECIDED

    def _by_aria(self, found: int) -> int:
        if found & meanings.HEADING and self.flow.infers_headings and not self.flow.level:
            return roles.HEADING
        if found & meanings.TABLE:
            return roles.TABLE
        # Inside a cell, these only wrap its content.
        if found & (meanings.ROW | meanings.CELL) and self.flow.table.cell is None:
            return roles.ROW if found & meanings.ROW else roles.CELL
        return UNDECIDED

    def _of_icon(self) -> int:
        """An icon's name is noise, unless it is all that a table's cell has to say."""
        return roles.ICON_NAME if self.flow.is_in_empty_cell() else roles.SKIP

    def _of_script_or_style(self, tag: Tag) -> int:
        """The role of a `<script>` or a `<style>`."""
        if tag.id == tags.STYLE:
            return roles.CODE if self.settings.keeps_styles else roles.SKIP
        if tag.starts_with(attributes.TYPE, b"application/ld+json"):
            return roles.STRUCTURED_DATA
        return roles.CODE if self.settings.keeps_scripts else roles.SKIP

    def _by_attributes(self, tag: Tag) -> int:
        id = tag.id
        if id == tags.CODE and self.meanings & meanings.BLOCK and self.meanings & meanings.KEEPS_LINES:
            return roles.CODE
        if tag.has(attributes.STYLE):
            if id in (tags.DIV, tags.CODE) and reading.is_styled_as_code(tag):
                return roles.CODE
            if id in (tags.SPAN, tags.FONT, tags.B, tags.STRONG):
                return self._of_span(tag, ROLES[id] & spans.STRONG)
        # Confluence writes a date as `<time datetime="..."/>`, with no text.
        if id == tags.TIME and tag.self_closing:
            return roles.LABELLED
        # Of a Confluence macro's parameters that are not shown, only the language is of use.
        if id == tags.AC__PARAMETER and not tag.equals(attributes.AC__NAME, b"language"):
            return roles.SKIP
        return ROLES[id]

    def _of_span(self, tag: Tag, inherent: int) -> int:
        run = self.flow.run
        found = reading.spans_of(tag, inherent, (run.text_look if run.visible else run.look) >> looks.SIZE_SHIFT)
        return roles.IS_STYLE | found if found else roles.NONE


def role_of(id: int) -> int:
    """The role of an element that has no attributes."""
    return ROLES[id]


def is_block(tag: Tag) -> bool:
    """Whether the element, by its name alone, separates the text round it."""
    return ROLES[tag.id] & roles.IS_BOX != 0 and tag.id not in (tags.SCRIPT, tags.STYLE) and not tag.foreign
