"""Decides which blocks to keep, from their chances of being main content, so that kept text keeps its structure."""

from ragparse.core import kinds
from ragparse.core.blocks import Block, Container
from ragparse.stages.content import columns, regions, scales
from ragparse.stages.content.features import Features
from ragparse.stages.content.nodes import Node
from ragparse.stages.content.window import HeldBlock, Window

# A list that averages more blocks per item than this is a feed of posts or products, and is judged block by block.
BLOCKS_PER_ITEM = 2
# An element whose names score this low or lower is marked as boilerplate.
TELLING_SCORE = -20
# This many blocks in a row that are mostly links look like a menu.
MENU_LENGTH = 3
# A table is amid the kept text if some of that text is within so many blocks before it.
GAP_BLOCKS = 3
# An article has at least this many bytes of prose before its comments.
ARTICLE_PROSE = 300


def decide(window: Window, features: Features) -> None:
    """Set `is_kept` on every entry of the window."""
    if not _has_boilerplate(window, features):
        for entry in window.entries:
            entry.is_kept = True
        return
    _average_groups(window.entries, False)
    _average_groups(window.entries, True)
    _drop_comments(window, features)
    _drop_menus(window, features)
    threshold = _best_threshold(window.entries)
    for entry in window.entries:
        entry.is_kept = entry.node.is_note or entry.chance >= threshold
    if window.title >= 0:
        window.entry(window.title).is_kept = True
    _fill_gaps(window, features)
    _keep_headings(window.entries)


def _has_boilerplate(window: Window, features: Features) -> bool:
    """Whether any block that the model doubts also has a plain sign of being boilerplate.

    The signs are a low-scoring name, a menu, a link as the first or last block, and a navigation, aside or footer
    region. Nearly every training page has boilerplate, so the model alone would find some even in a clean page.
    """
    links = 0
    for row in range(len(window.entries)):
        entry = window.entries[row]
        links = links + 1 if _is_link(entry) else 0
        if entry.chance < scales.MIDDLE:
            is_menu = links >= MENU_LENGTH or (links != 0 and row in (0, len(window.entries) - 1))
            if is_menu or _is_marked(features, row):
                return True
    return False


def _is_link(entry: HeldBlock) -> bool:
    return entry.link_size > 0 and 10 * entry.link_size >= 7 * entry.size


def _is_in(features: Features, row: int, wanted: int) -> bool:
    """Whether a block is in any region of a set, which has a bit for each."""
    for region in range(1, regions.COUNT + 1):
        if wanted >> region & 1 and features.value(columns.FIRST_REGION + region - 1, row):
            return True
    return False


def _is_marked(features: Features, row: int) -> bool:
    """Whether the markup round a block names it as boilerplate."""
    is_named = features.value(columns.WORST_NAME, row) <= scales.centred(TELLING_SCORE)
    return is_named or _is_in(features, row, regions.OUTSKIRTS)


def _fill_gaps(window: Window, features: Features) -> None:
    """Keep what kept text needs: a table, code or a definition amid it, what it introduces, and a list's label."""
    entries, latest, last, start = window.entries, -1, len(window.entries) - 1, 0
    while last > 0 and not window.entry(last).is_kept:
        last -= 1
    while start < len(entries):
        entry, end = entries[start], start + 1
        by_list = entry.block.container.kind != kinds.ROOT
        if not entry.is_kept and latest >= 0 and not _is_marked(features, start):
            before = window.entry(latest)
            is_data = entry.block.frame is not None or entry.block.term is not None
            group = _group_of(entry.block, by_list)
            is_introduced = before.seen.introduces and latest == start - 1 and group is not None
            following = window.entry(min(end, last))
            is_list = following.block.container.kind != kinds.ROOT and not by_list
            introduces = entry.seen.introduces and start < last and following.is_kept and is_list
            if is_introduced or introduces or (is_data and start < last and start <= latest + GAP_BLOCKS):
                while end < len(entries) and group is not None and _group_of(window.entry(end).block, by_list) is group:
                    end += 1
                for index in range(start, end):
                    window.entry(index).is_kept = True
        latest, start = end - 1 if entry.is_kept else latest, end


def _average_groups(entries: list[HeldBlock], by_list: bool) -> None:
    """Give the blocks of each group their mean chance, weighted by size, so that they are kept or dropped together.

    A group is one long paragraph, table or code block, or with `by_list` an outermost list.
    """
    start = 0
    while start < len(entries):
        entry = entries[start]
        group, end, items = _group_of(entry.block, by_list), start, 0
        size = total = 0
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
                entry.chance = total // size
        start = end


def _group_of(block: Block, by_list: bool) -> object:
    if not by_list:
        return block.frame
    container, outermost = block.container, None
    while container.kind != kinds.ROOT:
        outermost = container if container.kind == kinds.LIST else outermost
        container = container.parent
    return outermost


def _drop_comments(window: Window, features: Features) -> None:
    """Forums call their posts comments too, so the model wavers. On a page that calls itself an article, they go."""
    if window.title < 0:
        return
    title, done = window.entry(window.title), 0
    is_in_article = _is_in(features, window.title, 1 << regions.ARTICLE)
    if title.block.page.kind == "forum" or not (is_in_article or title.block.page.kind == "article"):
        return
    for node in window.nodes:
        first = window.nodes[node.series]
        if node.region != regions.COMMENT or node.level or first.series_count < 2 or node.first < done:
            continue
        if window.entry(first.first).prose_before - title.prose_before >= ARTICLE_PROSE:
            done = node.last + 1
            for index in range(node.first, done):
                window.entry(index).chance = 0


def _drop_menus(window: Window, features: Features) -> None:
    """A menu that dwarfs a short page passes for a listing. If the page marks its main part, a menu outside goes."""
    for row in range(len(window.entries) if window.main_prose else 0):
        entry = window.entries[row]
        if entry.chance and _is_link(entry) and _is_in(features, row, regions.OUTSKIRTS):
            entry.chance = entry.chance if _is_in(features, row, 1 << regions.MAIN) else 0


def _best_threshold(entries: list[HeldBlock]) -> int:
    """The chance from which a block is kept, chosen to maximise the expected F1 score of the kept text.

    The best threshold is half of the F1 that it achieves, so a few rounds of iteration find it. It is never above the
    highest chance, so the likeliest block is always kept.
    """
    expected = highest = 0
    for entry in entries:
        expected += entry.size * entry.chance
        highest = max(highest, entry.chance if entry.size else 0)
    threshold = min(100, highest)
    for _ in range(3):
        found = kept = 0
        for entry in entries:
            if entry.chance >= threshold:
                found += entry.size * entry.chance
                kept += entry.size
        threshold = min(found // max(expected // 256 + kept, 1), highest)
    return threshold


def _keep_headings(entries: list[HeldBlock]) -> None:
    """Keep the heading of a section that has kept text, unless the text is in another part of the page."""
    # The blocks are walked backwards. For each level, this has the index of the first kept text in the section that a
    # heading of that level would start here, or -1.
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
    """Whether the heading at `index` belongs to the kept text at `following`.

    It does not if an element round the heading ends before the text, and either goes on for more than two blocks after
    the heading (more than a byline) or is navigation, an aside or a footer. Otherwise it does if the text is close, or
    if the heading is at the top of the smallest element that holds both.
    """
    node = heading
    while node.parent is not None and node.last < following:
        if node.last > index + 2 or regions.OUTSKIRTS >> node.region & 1:
            return False
        node = node.parent
    return following <= index + 4 or node.first >= index - 2
