"""From each block's chance of being main content to what is kept, so that kept text keeps its structure."""

from ragparse.core import kinds
from ragparse.core.blocks import Block, Container
from ragparse.stages.content import columns, regions, scales
from ragparse.stages.content.features import Features
from ragparse.stages.content.survey import Node
from ragparse.stages.content.window import HeldBlock, Window

# A list with more blocks to an item is a feed of posts or products, whose parts are judged one by one.
BLOCKS_PER_ITEM = 2
# Tables and code are seldom boilerplate, and dear to lose.
DATA_DISCOUNT = 0.3
# The core is the smallest element with this share of the kept text. Its holes are filled if so much of it is kept.
CORE_SHARE = 0.95
FILLED_SHARE = 0.7
LEAST_CHANCE = 0.03
# The model has seen few pages with so much prose, and grows doubtful far from the title. Less need be kept there.
LONG_PROSE, LONG_FILLED_SHARE = 50_000, 0.4
# Signs of boilerplate: names that score this low, or so many blocks in a row that are only links, or one at an end.
TELLING_SCORE = -20
MENU_LENGTH = 3


def decide(window: Window, features: Features) -> None:
    if not _has_boilerplate(window, features):
        for entry in window.entries:
            entry.is_kept = True
        return
    _level_groups(window.entries, False)
    _level_groups(window.entries, True)
    threshold = _best_threshold(window.entries)
    for entry in window.entries:
        is_data = entry.block.frame is not None and 2 * entry.link_size < entry.size + 1
        entry.is_kept = entry.node.is_note or entry.chance >= (threshold * DATA_DISCOUNT if is_data else threshold)
    _fill_holes(window)
    _keep_headings(window.entries)


def _has_boilerplate(window: Window, features: Features) -> bool:
    """Nearly every page that the model has seen has some, so it would find some in any."""
    links = 0
    for row in range(len(window.entries)):
        entry = window.entries[row]
        links = links + 1 if entry.link_size and 10 * entry.link_size >= 7 * entry.size else 0
        if entry.chance < 0.5:
            is_named = features.value(columns.WORST_NAME, row) <= scales.centred(TELLING_SCORE)
            if is_named or links >= MENU_LENGTH or (links and row in (0, len(window.entries) - 1)):
                return True
            for region in range(1, regions.COUNT + 1):
                if regions.OUTSKIRTS >> region & 1 and features.value(columns.FIRST_REGION + region - 1, row):
                    return True
    return False


def _level_groups(entries: list[HeldBlock], by_list: bool) -> None:
    """Give the parts of one paragraph, table, code block or list their mean chance, so that they go or stay whole."""
    start = 0
    while start < len(entries):
        entry = entries[start]
        group, end, items = _group_of(entry.block, by_list), start, 0
        size = total = 0.0
        item: Container | None = None
        while end < len(entries):
            entry = entries[end]
            is_part = group is not None and _group_of(entry.block, by_list) is group
            if end > start and not is_part and entry.block.gap == kinds.BLOCK_GAP:
                break
            items += entry.block.container is not item
            item = entry.block.container
            size += entry.size + 1
            total += (entry.size + 1) * entry.chance
            end += 1
        if end > start + 1 and (not by_list or end - start <= BLOCKS_PER_ITEM * items):
            for index in range(start, end):
                entry = entries[index]
                entry.chance = total / size
        start = end


def _group_of(block: Block, by_list: bool) -> object:
    if not by_list:
        return block.frame
    container, outermost = block.container, None
    while container.kind != kinds.ROOT:
        outermost = container if container.kind == kinds.LIST else outermost
        container = container.parent
    return outermost


def _best_threshold(entries: list[HeldBlock]) -> float:
    """The expected F1 is highest at a threshold of half of itself. The likeliest block is always kept."""
    expected = highest = 0.0
    for entry in entries:
        expected += entry.size * entry.chance
        highest = max(highest, entry.chance if entry.size else 0.0)
    threshold = min(0.4, highest)
    for _ in range(3):
        found = kept = 0.0
        for entry in entries:
            if entry.chance >= threshold:
                found += entry.size * entry.chance
                kept += entry.size
        threshold = min(found / max(expected + kept, 1.0), highest)
    return threshold


def _fill_holes(window: Window) -> None:
    """Inside an element that is nearly all kept, a block goes only for a reason that the markup gives.

    Otherwise a manual would lose its short notes, its cross-references and its tables of links.
    """
    entries, kept = window.entries, 0
    for entry in entries:
        entry.kept_before = kept
        kept += entry.size * entry.is_kept
    core = window.nodes[0]
    for node in window.nodes:
        if _kept_in(entries, node) >= CORE_SHARE * kept and node.count > 1:
            core = node
    share = _kept_in(entries, core) / max(core.size + 0.0, 1.0)
    is_long_text = core.prose >= LONG_PROSE and 10 * core.link_size < core.size
    if share < (LONG_FILLED_SHARE if is_long_text else FILLED_SHARE):
        return
    for node in window.nodes:
        is_inside = node.row > core.row and node.first <= core.last
        is_named = node.score <= TELLING_SCORE or regions.DOUBTFUL >> node.region & 1 != 0
        node.is_suspect = is_inside and node.parent is not None and (is_named or node.parent.is_suspect)
    for index in range(core.first, core.last + 1):
        entry = entries[index]
        is_picture = 2 * entry.image_size > entry.size
        entry.is_kept |= entry.chance >= LEAST_CHANCE and not entry.node.is_suspect and not is_picture


def _kept_in(entries: list[HeldBlock], node: Node) -> int:
    first, last = entries[node.first], entries[node.last]
    return last.kept_before + last.size * last.is_kept - first.kept_before


def _keep_headings(entries: list[HeldBlock]) -> None:
    """Keep the heading of a section that has kept text, unless the text is in another part of the page."""
    # Going backwards: for each level, the first kept text of the section that a heading there would start.
    first_kept = [-1] * (kinds.TERM_LEVEL + 1)
    for index in range(len(entries) - 1, -1, -1):
        entry = entries[index]
        level = entry.block.level if entry.block.kind in (kinds.HEADING, kinds.TERM) else 0
        if level:
            following = first_kept[level]
            entry.is_kept |= following >= 0 and _heads(entry.node, index, following)
        if entry.is_kept or level:
            for other in range(1, kinds.TERM_LEVEL + 1):
                if not level or other >= level:
                    first_kept[other] = -1 if level else index


def _heads(heading: Node, index: int, following: int) -> bool:
    """Whether the smallest element that holds more than the heading and its byline also holds the text."""
    node = heading
    while node.parent is not None and node.last < following:
        if node.last > index + 2 or regions.OUTSKIRTS >> node.region & 1:
            return False
        node = node.parent
    return following <= index + 4 or node.first >= index - 2
