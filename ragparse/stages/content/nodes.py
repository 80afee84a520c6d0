"""The block elements of a page.

Nodes point only to their parents, so a closed element is freed once the window that holds its blocks is judged.
"""

from ragparse.core.markup.names import by_tag
from ragparse.stages.content import regions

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


class Node:
    parent: "Node | None"
    depth: int
    tag: int
    region: int  # one of `regions`, or 0
    path: int  # a hash of the tags from the root down to this element
    kind: int  # a hash of its tag and its first class
    is_note: bool  # whether it is in a footnote or a warning, which may be marked up as an aside but is content
    score: int  # the summed weights of its tag and of the words in its id, class, itemprop and role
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
    # `siblings` sets these. A series is a run of siblings of one kind, and its first member has its totals.
    latest_child: int  # the row of the latest child that has several blocks, or -1
    level: int  # that of its heading if it is a section, or else 0
    series: int  # the row of the first member
    series_count: int
    series_prose: int
    # `features` sets these.
    scale: int  # how much its score counts, out of 255: less, the more of the page it holds
    inherited: int  # the sum of `score * scale` over it and its ancestors
    lowest: int  # the lowest scaled score among it and its ancestors
    highest: int  # the highest unscaled score among them
    group: int  # the row of the innermost of them that has several blocks, and fewer than its parent
    outer: int  # the row of the next such one
    main: int  # `context` sets this to the sum of its blocks' sizes times their chances

    def enter(self, window: int, row: int, first: int) -> None:
        self.window, self.row, self.first, self.last = window, row, first, first
        self.size = self.link_size = self.prose = self.count = self.density = 0
        self.level = self.series_count = self.series_prose = 0
        self.latest_child, self.series = -1, row


def new_node(parent: Node | None, depth: int, tag: int) -> Node:
    node = Node.__new__(Node)
    node.parent, node.depth, node.tag, node.kind, node.region = parent, depth, tag, tag, REGIONS[tag]
    node.path = 0 if parent is None else (parent.path * 31 + tag) & 0xFFFFFF
    node.is_note = parent is not None and parent.is_note
    node.score, node.words, node.window = 0, None, 0
    return node
