"""Notes the block elements round each block. An element is kept only while a held block is inside it."""

from ragparse.content import regions
from ragparse.content.vocabulary import Vocabulary
from ragparse.html import attributes, names
from ragparse.html.names import NameTable, by_tag
from ragparse.html.tag import Tag
from ragparse.writer import hints, roles

REGIONS = by_tag(
    {
        regions.NAVIGATION: "menu nav",
        regions.ASIDE: "aside dialog",
        regions.FOOTER: "footer",
        regions.HEADER: "header",
        regions.FORM: "fieldset form search",
        regions.FIGURE: "figure",
        regions.MAIN: "main",
        regions.ARTICLE: "article",
        regions.SECTION: "section",
    }
)
ARIA_REGIONS = NameTable(
    {
        **dict.fromkeys(["menu", "menubar", "navigation"], regions.NAVIGATION),
        **dict.fromkeys(["alertdialog", "complementary", "dialog"], regions.ASIDE),
        "contentinfo": regions.FOOTER,
        "banner": regions.HEADER,
        "search": regions.FORM,
        "main": regions.MAIN,
        "article": regions.ARTICLE,
    }
)
# Utility classes run on for hundreds of bytes, and say little.
NAME_SIZE = 96


class Node:
    parent: "Node | None"
    depth: int
    region: int
    path: int  # a hash of the names of the elements down to it
    is_note: bool  # a footnote, or in one: it has an aside's markup, and is content
    score: int  # of the words in its class and id
    id_score: int  # the id's part of that
    words: list[str] | None
    # The rest is about the blocks in one window, and is worked out when that is judged.
    window: int
    row: int
    size: int
    link_size: int
    prose: int
    count: int
    first: int
    last: int
    density: int  # prose nearby, as Readability scores a container
    scale: int  # how much its name counts, of 255
    inherited: int  # the scaled scores down to it
    lowest: int
    is_suspect: bool  # whether it, or an ancestor inside the core, is named as boilerplate
    highest: int


class Survey:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.current = _node(None, 0, 0)

    def open(self, tag: Tag, role: int, depth: int) -> Node:
        """Take an element that the writer has opened, and return the innermost block element."""
        if role > roles.CODE or role in (roles.BREAK, roles.SPACED, roles.CHECKBOX, roles.RULE):
            return self.current
        node = self.current = _node(self.current, depth, tag.id)
        node.score = self.vocabulary.weights.get(names.extend_key(tag.key, 0))
        if self.vocabulary.records:
            node.words = [f"{tag.name()}\0"]
        if tag.count:
            self._read_attributes(node, tag)
        return node

    def _read_attributes(self, node: Node, tag: Tag) -> None:
        data = tag.source.data
        node.id_score = self._score(node, tag, attributes.ID)
        node.score += self._score(node, tag, attributes.CLASS) + node.id_score
        node.score += self._score(node, tag, attributes.ITEMPROP) + self._score(node, tag, attributes.ROLE)
        if tag.has(attributes.ROLE):
            key = 0
            for at in range(tag.start(attributes.ROLE), tag.end(attributes.ROLE)):
                key = names.extend_key(key, data[at])
            node.region = ARIA_REGIONS.get(key) or node.region
        if tag.starts_with(attributes.CLASS, b"footnote") or tag.equals(attributes.ROLE, b"doc-endnotes"):
            node.is_note = True
        if not node.region and hints.is_hidden(tag):
            node.region = regions.HIDDEN

    def _score(self, node: Node, tag: Tag, attribute: int) -> int:
        if not tag.has(attribute):
            return 0
        start = tag.start(attribute)
        return self.vocabulary.score(tag.source.data, start, min(tag.end(attribute), start + NAME_SIZE), node.words)

    def note_permalink(self) -> None:
        """The id of a heading with a permalink, or of its section, names a subject: `related-fields` is no sidebar."""
        _excuse_id(self.current)
        if self.current.parent is not None:
            _excuse_id(self.current.parent)

    def close(self, depth: int) -> Node:
        while self.current.depth >= depth and self.current.parent is not None:
            self.current = self.current.parent
        return self.current


def _excuse_id(node: Node) -> None:
    node.score -= min(node.id_score, 0)
    node.id_score = 0


def _node(parent: Node | None, depth: int, tag: int) -> Node:
    node = Node.__new__(Node)
    node.parent, node.depth, node.region = parent, depth, REGIONS[tag]
    node.path = 0 if parent is None else (parent.path * 31 + tag) & 0xFFFFFF
    node.is_note = parent is not None and parent.is_note
    node.score, node.id_score, node.words, node.window = 0, 0, None, 0
    return node
