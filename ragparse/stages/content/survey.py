"""Watches the writer, and notes for each block the elements round it and what its words say."""

from typing import TYPE_CHECKING

from ragparse.core import characters, codes
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, names, styles, tags
from ragparse.core.markup.names import NameTable
from ragparse.core.markup.tag import Tag
from ragparse.core.observer import Observer
from ragparse.stages.content import nodes, regions
from ragparse.stages.content.nodes import Node
from ragparse.stages.content.wording import Wording

if TYPE_CHECKING:
    from ragparse.stages.content.model import ContentModel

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


def _is_admonition(tag: Tag) -> bool:
    for word in (b"admonition", b"note", b"warning", b"caution", b"starlight-aside"):
        if tag.contains(attributes.CLASS, word):
            return True
    # Docutils marks a titled box in the text so. In a longer name, the word is mostly "related topics".
    return tag.equals(attributes.CLASS, b"topic")


class Survey(Observer):
    """`following` must give each block its page's metadata."""

    def __init__(self, model: "ContentModel", following: Observer) -> None:
        Observer.__init__(self, following)
        self.vocabulary, self.wording = model.names, Wording(model.words)
        self.current = nodes.new_node(None, 0, 0)

    def describe(self, block: Block, plain: Buffer, link_size: int, image_size: int) -> None:
        Observer.describe(self, block, plain, link_size, image_size)
        sighting = self.wording.read(plain, block.page)
        sighting.node, sighting.link_size, sighting.image_size = self.current, link_size, image_size
        block.observation = sighting

    def open_box(self, tag: Tag, depth: int) -> None:
        Observer.open_box(self, tag, depth)
        node = self.current = nodes.new_node(self.current, depth, tag.id)
        # A tag's name is listed with a NUL after it, to keep it apart from the same word in a class.
        node.score = self.vocabulary.weights.get(names.extend_key(tag.key, 0))
        if self.vocabulary.records:
            node.words = [f"{tag.name()}\0"]
        if tag.count:
            self._read_attributes(node, tag)

    def _read_attributes(self, node: Node, tag: Tag) -> None:
        data = tag.source.data
        # A heading's id names its subject: `related-fields` is not a box of related links.
        if not tags.H1 <= tag.id <= tags.H6:
            node.score += self._score(node, tag, attributes.ID)
        node.score += self._score(node, tag, attributes.CLASS)
        node.score += self._score(node, tag, attributes.ITEMPROP) + self._score(node, tag, attributes.ROLE)
        if tag.has(attributes.CLASS):
            at, end = tag.start(attributes.CLASS), tag.end(attributes.CLASS)
            while at < end and data[at] > codes.SPACE and not characters.is_digit(data[at]):
                node.kind, at = (node.kind * 31 + data[at]) & 0xFFFFFF, at + 1
        if tag.has(attributes.ROLE):
            key = 0
            for at in range(tag.start(attributes.ROLE), tag.end(attributes.ROLE)):
                key = names.extend_key(key, data[at])
            node.region = ARIA_REGIONS.get(key) or node.region
        if tag.starts_with(attributes.CLASS, b"footnote") or tag.equals(attributes.ROLE, b"doc-endnotes"):
            node.is_note = True
        if node.region == regions.ASIDE and _is_admonition(tag):
            node.region, node.is_note = 0, True
        if tag.starts_with(attributes.CLASS, b"comment"):
            node.region = regions.COMMENT
        if not node.region and styles.is_hidden(tag):
            node.region = regions.HIDDEN

    def _score(self, node: Node, tag: Tag, attribute: int) -> int:
        if not tag.has(attribute):
            return 0
        start = tag.start(attribute)
        return self.vocabulary.score(tag.source.data, start, min(tag.end(attribute), start + NAME_SIZE), node.words)

    def close_box(self, depth: int) -> None:
        Observer.close_box(self, depth)
        while self.current.depth >= depth and self.current.parent is not None:
            self.current = self.current.parent
