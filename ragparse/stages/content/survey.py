"""Notes the block elements round each block. An element is kept only while a held block is inside it."""

from ragparse.core.blocks import Block, Observation
from ragparse.core.markup import attributes, names, styles
from ragparse.core.markup.names import NameTable, by_tag
from ragparse.core.markup.tag import Tag
from ragparse.core.observer import Observer
from ragparse.stages.content import regions
from ragparse.stages.content.vocabulary import Vocabulary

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


class Sighting(Observation):
    """What the survey notes of a block: the element round it, and the bytes of its plain text, links and images."""

    node: Node
    plain_size: int
    link_size: int
    image_size: int

    def joined(self, parts: list[Observation]) -> Observation:
        row = _sighting(self.node, 0, 0, 0)
        for part in parts:
            assert isinstance(part, Sighting)
            row.plain_size += part.plain_size
            row.link_size += part.link_size
        return row


def _sighting(node: Node, plain_size: int, link_size: int, image_size: int) -> Sighting:
    sighting = Sighting.__new__(Sighting)
    sighting.node, sighting.plain_size, sighting.link_size, sighting.image_size = (
        node,
        plain_size,
        link_size,
        image_size,
    )
    return sighting


class Survey(Observer):
    def __init__(self, vocabulary: Vocabulary, following: Observer) -> None:
        Observer.__init__(self, following)
        self.vocabulary = vocabulary
        self.current = _node(None, 0, 0)

    def describe(self, block: Block, plain_size: int, link_size: int, image_size: int) -> None:
        Observer.describe(self, block, plain_size, link_size, image_size)
        block.observation = _sighting(self.current, plain_size, link_size, image_size)

    def open_box(self, tag: Tag, depth: int) -> None:
        Observer.open_box(self, tag, depth)
        node = self.current = _node(self.current, depth, tag.id)
        node.score = self.vocabulary.weights.get(names.extend_key(tag.key, 0))
        if self.vocabulary.records:
            node.words = [f"{tag.name()}\0"]
        if tag.count:
            self._read_attributes(node, tag)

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
        if not node.region and styles.is_hidden(tag):
            node.region = regions.HIDDEN

    def _score(self, node: Node, tag: Tag, attribute: int) -> int:
        if not tag.has(attribute):
            return 0
        start = tag.start(attribute)
        return self.vocabulary.score(tag.source.data, start, min(tag.end(attribute), start + NAME_SIZE), node.words)

    def note_permalink(self) -> None:
        """The id of a heading with a permalink, or of its section, names a subject: `related-fields` is no sidebar."""
        Observer.note_permalink(self)
        _excuse_id(self.current)
        if self.current.parent is not None:
            _excuse_id(self.current.parent)

    def close_box(self, depth: int) -> None:
        Observer.close_box(self, depth)
        while self.current.depth >= depth and self.current.parent is not None:
            self.current = self.current.parent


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
