"""Gives each element its role, from the conventions that it matches, its attributes and its name."""

from ragparse.core import characters
from ragparse.core.markup import attributes, styles, tags
from ragparse.core.markup.names import by_tag
from ragparse.core.markup.tag import Tag
from ragparse.core.settings import Settings
from ragparse.stages.writer import roles
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.lookup import Finder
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
        roles.CHECKBOX: "input",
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
        roles.SKIP: "desc metadata script style title",
        roles.SPACED: "foreignobject text",
        roles.FORMULA: "math",
        roles.LABELLED: "svg",
    }
)


CONVENTIONS = Finder(
    meanings.CLUTTER | meanings.FORMULA | meanings.RENDERED_FORMULA | meanings.TEX
    | meanings.CODE | meanings.HIGHLIGHTED | meanings.LIST_LEVEL | meanings.LIST_MARKER
)  # fmt: skip
NOT_CODE = Finder(meanings.NOT_CODE)


class Classifier:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.meanings = 0  # what the conventions say of the latest element

    def role(self, tag: Tag) -> int:
        self.meanings = 0
        if tag.foreign:
            role = FOREIGN_ROLES[tag.id]
        else:
            self.meanings = CONVENTIONS.find(tag)
            role = self._by_convention(tag) if self.meanings else roles.NONE
            if tag.id in (tags.SCRIPT, tags.STYLE):
                return role or self._of_script_or_style(tag)
            role = role or (_by_attributes(tag) if tag.count else ROLES[tag.id])
        if self.settings.drops_hidden and role not in (roles.METADATA, roles.FORMULA) and styles.is_hidden(tag):
            return roles.SKIP
        return role

    def _by_convention(self, tag: Tag) -> int:
        """The role that the element's meanings give it, or NONE if they leave that to its name."""
        found = self.meanings
        if found & meanings.FORMULA:
            return roles.FORMULA
        if found & meanings.RENDERED_FORMULA:
            return roles.RENDERED_FORMULA
        if found & meanings.CLUTTER:
            return roles.SKIP
        if found & meanings.CODE and not NOT_CODE.find(tag):
            return roles.CODE
        if found & meanings.LIST_LEVEL:
            return roles.FLAT_LIST if ROLES[tag.id] == roles.LIST else roles.FLAT_ITEM
        return roles.ITEM_MARKER if found & meanings.LIST_MARKER else roles.NONE

    def _of_script_or_style(self, tag: Tag) -> int:
        """The role of a `<script>` or a `<style>`."""
        if tag.id == tags.STYLE:
            return roles.CODE if self.settings.keeps_styles else roles.SKIP
        if tag.starts_with(attributes.TYPE, b"application/ld+json"):
            return roles.STRUCTURED_DATA
        return roles.CODE if self.settings.keeps_scripts else roles.SKIP


def _by_attributes(tag: Tag) -> int:
    id = tag.id
    if tag.has(attributes.STYLE):
        if id in (tags.DIV, tags.CODE) and is_styled_as_code(tag):
            return roles.CODE
        if id in (tags.SPAN, tags.B, tags.STRONG):
            found = _styled_spans(tag, 0 if id == tags.SPAN else spans.STRONG)
            return roles.IS_STYLE | found if found else roles.NONE
    # Confluence writes a date as `<time datetime="..."/>`, with no text.
    if id == tags.TIME and tag.self_closing:
        return roles.LABELLED
    # Of a Confluence macro's parameters, only the language and the title are of use.
    if id == tags.AC__PARAMETER and not tag.equals(attributes.AC__NAME, b"language"):
        return roles.BLOCK if tag.equals(attributes.AC__NAME, b"title") else roles.SKIP
    return ROLES[id]


def _styled_spans(tag: Tag, inherent: int) -> int:
    """The spans that the element has by its name (`inherent`), as changed by its inline style.

    Google Docs marks emphasis only with styles.
    """
    weight = styles.style_value(tag, b"font-weight")
    if weight >= 0:
        # The first character is enough to tell "bold", "bolder" and 600 to 900.
        is_bold = characters.lower(tag.source.data[weight]) in b"b6789" or styles.has_style(
            tag, b"font-weight", b"1000"
        )
        inherent = inherent | spans.STRONG if is_bold else inherent & ~spans.STRONG
    if styles.has_style(tag, b"font-style", b"italic"):
        inherent |= spans.EMPHASIS
    if styles.has_style(tag, b"text-decoration", b"line-through"):
        inherent |= spans.STRIKE
    if styles.has_style(tag, b"vertical-align", b"super"):
        inherent |= spans.SUPERSCRIPT
    elif styles.has_style(tag, b"vertical-align", b"sub"):
        inherent |= spans.SUBSCRIPT
    return inherent


def is_styled_as_code(tag: Tag) -> bool:
    """Whether the inline style makes a block that keeps its white space, as in code pasted from an editor."""
    if not styles.has_style(tag, b"white-space", b"pre") or styles.has_style(tag, b"white-space", b"pre-line"):
        return False
    if tag.id == tags.CODE:
        return styles.has_style(tag, b"display", b"block")
    return tag.contains(attributes.STYLE, b"monospace") and not styles.has_style(tag, b"white-space", b"pre-")


def role_of(id: int) -> int:
    """The role of an element that has no attributes."""
    return ROLES[id]


def is_block(tag: Tag) -> bool:
    """Whether the element, by its name alone, separates the text round it."""
    return ROLES[tag.id] & roles.IS_BOX != 0 and tag.id not in (tags.SCRIPT, tags.STYLE) and not tag.foreign
