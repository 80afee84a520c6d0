"""Compares each element with the one before it, to find series, such as teasers or posts, and sections."""

from ragparse.core import kinds
from ragparse.stages.content.nodes import Node
from ragparse.stages.content.window import Window


def compare(window: Window) -> None:
    for node in window.nodes:
        parent = node.parent
        if parent is None or node.count < 2:
            continue
        previous = window.nodes[parent.latest_child] if parent.latest_child >= 0 else None
        parent.latest_child = node.row
        if previous is not None and previous.kind == node.kind:
            node.series = previous.series
        first = window.nodes[node.series]
        first.series_count += 1
        first.series_prose += node.prose
        if first.series_count > 2:
            window.series_prose = max(window.series_prose, first.series_prose)
        heading = window.entries[node.first]
        has_text = node.prose > 0 or window.entry(node.first + 1).block.frame is not None
        if heading.block.kind == kinds.HEADING and has_text and 2 * heading.link_size < heading.size:
            node.level = heading.block.level
            _excuse_names(window, node, parent, previous)


def _excuse_names(window: Window, section: Node, parent: Node, previous: Node | None) -> None:
    """A section is a heading over prose, code or a table. It may be named for its subject, such as cookies.

    So its names count no more against it than do those of a section like it, and not at all amid the main text.
    """
    if previous is not None and previous.level == section.level and previous.tag == section.tag:
        section.score = max(section.score, min(previous.score, 0))
        previous.score = max(previous.score, min(section.score, 0))
    if parent.level and parent.kind == section.kind:
        section.score = max(section.score, min(parent.score, 0))
    before = window.entry(section.first).prose_before - window.entry(parent.first).prose_before
    is_amid = 0 < before < parent.prose - section.prose and 2 * parent.prose > window.prose
    if is_amid and parent is window.best and window.entry(section.first + 1).prose:
        section.score = max(section.score, 0)
