"""Notes the block elements round each block.

Nodes point only to their parents, so a closed element is freed once the window that holds its blocks is judged.
"""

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
# Only this many bytes of an attribute are scored. Lists of utility classes can be far longer, and say little.
NAME_SIZE = 96


class Node:
    """One block element of the page."""

    parent: "Node | None"
    depth: int
    region: int  # one of `regions`, or 0
    path: int  # a hash of the tags from the root down to this element
    is_note: bool  # whether it is in a footnote, which may be marked up as an aside but is content
    score: int  # the summed weights of its tag and of the words in its id, class, itemprop and role
    id_score: int  # the part of `score` that comes from the id
    words: list[str] | None  # the words that were scored, recorded only for training
    # The rest describes the element's blocks in one window, and starts afresh in the next.
    window: int  # that window's number
    row: int  # its index in the window's nodes
    size: int
    link_size: int
    prose: int
    count: int  # how many blocks it holds
    first: int  # the indexes of its first and last blocks among the window's entries
    last: int
    density: int  # a score for the prose in the three levels below it
    scale: int  # how much its score counts, out of 255: less, the more of the page it holds
    inherited: int  # the sum of `score * scale` over it and its ancestors
    lowest: int  # the lowest scaled score among it and its ancestors
    is_suspect: bool  # whether it, or an ancestor inside the core, is named as boilerplate
    highest: int  # the highest unscaled score among them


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
        # A tag's name is listed with a NUL after it, to keep it apart from the same word in a class.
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
        """Stop the ids of this heading and its section from counting against them.

        Where a heading has a permalink, the id names its subject: `related-fields` is not a box of related links.
        """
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
