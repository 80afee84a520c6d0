"""Gives each element its role, from its name and then from what its attributes suggest."""

from ragparse.html import attributes, tags
from ragparse.html.names import by_tag
from ragparse.html.tag import Tag
from ragparse.settings import Settings
from ragparse.writer import clues, hints, roles, spans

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
        roles.STYLED + spans.EMPHASIS: "dfn em i",
        roles.STYLED + spans.STRONG: "b strong",
        roles.STYLED + spans.STRIKE: "del s strike",
        roles.STYLED + spans.CODE: "code kbd samp tt var",
        roles.STYLED + spans.SUPERSCRIPT: "sup",
        roles.STYLED + spans.SUBSCRIPT: "sub",
        roles.STYLED + spans.RUBY: "rt",
    }
)
FOREIGN_ROLES = by_tag(
    {
        roles.SKIP: "desc metadata script style title",
        roles.SPACED: "foreignobject text",
        roles.FORMULA: "math",
        roles.LABELLED: "svg",
    }
)


class Classifier:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.clue = 0  # from the first class of the latest element

    def role(self, tag: Tag) -> int:
        id = tag.id
        self.clue = 0
        if tag.foreign:
            role = FOREIGN_ROLES[id]
        elif id in (tags.SPAN, tags.DIV):
            role = self._generic(tag)
        elif id in (tags.SCRIPT, tags.STYLE):
            return self._program(tag)
        else:
            role = self._specific(tag) if tag.count else ROLES[id]
        if self.settings.drops_hidden and role not in (roles.METADATA, roles.FORMULA) and hints.is_hidden(tag):
            return roles.SKIP
        return role

    def _generic(self, tag: Tag) -> int:
        if tag.has(attributes.CLASS):
            self.clue = hints.first_class(tag)
            if self.clue & clues.FORMULA:
                return roles.FORMULA
            if self.clue & clues.RENDERED_FORMULA:
                return roles.RENDERED_FORMULA
            if self.clue & clues.CLUTTER:
                return roles.SKIP
            if self.clue & clues.CODE and tag.id == tags.DIV and not tag.contains(attributes.CLASS, b"wrapper"):
                return roles.CODE
        if tag.id == tags.DIV:
            return roles.CODE if tag.has(attributes.STYLE) and hints.is_styled_as_code(tag) else roles.BLOCK
        if not tag.has(attributes.STYLE):
            return roles.NONE
        if hints.has_style(tag, b"mso-list", b"ignore"):
            return roles.ITEM_MARKER
        return _styled(tag, 0)

    def _specific(self, tag: Tag) -> int:
        id = tag.id
        if id == tags.P:
            return roles.FLAT_ITEM if hints.word_list_level(tag) else roles.PARAGRAPH
        if id in (tags.OL, tags.UL) and hints.docs_list_level(tag):
            return roles.FLAT_LIST
        if id == tags.CODE and tag.has(attributes.STYLE) and hints.is_styled_as_code(tag):
            return roles.CODE
        if id == tags.TIME and tag.self_closing:
            return roles.LABELLED
        if id in (tags.B, tags.STRONG) and tag.has(attributes.STYLE):
            return _styled(tag, spans.STRONG)
        if id == tags.TABLE and hints.all_classes(tag) & clues.CODE:
            return roles.CODE
        if id == tags.FIGURE and tag.has(attributes.CLASS):
            self.clue = hints.first_class(tag)
        if id == tags.AC__PARAMETER and not tag.equals(attributes.AC__NAME, b"language"):
            return roles.BLOCK if tag.equals(attributes.AC__NAME, b"title") else roles.SKIP
        return ROLES[id]

    def _program(self, tag: Tag) -> int:
        if tag.id == tags.STYLE:
            return roles.CODE if self.settings.keeps_styles else roles.SKIP
        if tag.starts_with(attributes.TYPE, b"math/tex"):
            return roles.FORMULA
        if tag.starts_with(attributes.TYPE, b"application/ld+json"):
            return roles.STRUCTURED_DATA
        if tag.contains(attributes.SRC, b"mathjax") or tag.contains(attributes.SRC, b"katex"):
            self.clue = clues.TEX
        return roles.CODE if self.settings.keeps_scripts else roles.SKIP


def _styled(tag: Tag, inherent: int) -> int:
    found = hints.styled_spans(tag, inherent)
    return roles.STYLED + found if found else roles.NONE


def is_block(tag: Tag) -> bool:
    """Whether the element, by its name, parts the text round it."""
    role = ROLES[tag.id]
    is_inline = role in (roles.SPACED, roles.BREAK, roles.CHECKBOX) or tag.id in (tags.SCRIPT, tags.STYLE)
    return roles.BLOCK <= role <= roles.CODE and not is_inline and not tag.foreign
