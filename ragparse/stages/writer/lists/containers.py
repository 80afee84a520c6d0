"""Tracks the open quotes, lists and items, to say which one the next block belongs in."""

from ragparse.core import blocks, kinds, limits
from ragparse.core.blocks import Container
from ragparse.stages.writer.lists import letters

# Markdown allows an item's number at most nine digits.
LAST_NUMBER = 999_999_999


class Containers:
    """A stack of containers. Past the nesting limit, entering one reuses a container that already exists.

    A `number` is a list's first number or an item's own. It is -1 for bullets, or for an item that does not state one.
    """

    def __init__(self) -> None:
        self.current = blocks.root_container()
        self.outer: list[Container] = []
        self.last_item: Container | None = None  # the item that ended most recently
        # The latest item at each level of a flat list, which is one whose items state their level instead of nesting.
        self.flat_items: list[Container] = []

    def _enter(self, container: Container) -> None:
        self.outer.append(self.current)
        self.current = container

    def leave(self) -> None:
        left, self.current = self.current, self.outer.pop()
        if left.kind == kinds.ITEM:
            self.last_item = left
        elif left.kind != kinds.ROOT and self.current.kind == kinds.LIST and left.parent.kind == kinds.ITEM:
            # A list or quote that stood directly in a list was put under the item before it. Go back to that item.
            self.last_item = left.parent

    def _innermost(self) -> Container:
        """The container for new content. Content that is directly in a list belongs to the item before it."""
        last = self.last_item
        return last if last is not None and last.parent is self.current else self.current

    def enter_quote(self) -> None:
        current = self._innermost()
        self._enter(current.nest(kinds.QUOTE, -1) if current.depth < limits.NESTING else current)

    def enter_list(self, number: int) -> None:
        parent = self._innermost()
        self._enter(self._list_in(parent.parent if parent.kind == kinds.LIST else parent, number))

    def letter_list(self, counter: str) -> None:
        """Make the list that was just entered count in letters, if `counter` says how."""
        current = self.current
        if counter and current.kind == kinds.LIST and current.number >= 0 and not current.has_text:
            current.counter, current.count, current.number = counter, current.number, -1

    def _list_in(self, parent: Container, number: int) -> Container:
        if parent.depth < limits.NESTING:
            return parent.nest(kinds.LIST, number)
        return parent.parent if parent.kind == kinds.ITEM else parent

    def enter_item(self, number: int) -> None:
        """Start an item, with its own number if `number` is not -1."""
        owner = self.current
        if owner.kind != kinds.LIST:
            # Items with no list round them get an implied one, which they share.
            last = self.last_item
            continues = last is not None and last.parent.parent is owner and last.parent.number < 0
            owner = last.parent if last is not None and continues else self._list_in(owner, -1)
        self._enter(self._item_in(owner, number))

    def _item_in(self, owner: Container, number: int) -> Container:
        if owner.kind != kinds.LIST:
            return owner
        if owner.number < 0:
            item = owner.nest(kinds.ITEM, -1)
            if owner.counter:
                number = owner.count if number < 0 else number
                item.label, owner.count = letters.label(number, owner.counter), min(number + 1, LAST_NUMBER)
            return item
        number = owner.number if number < 0 else number
        owner.number = min(number + 1, LAST_NUMBER)
        return owner.nest(kinds.ITEM, number)

    def _flat_list(self, level: int, number: int, continues: bool) -> Container:
        """The list that takes an item at this level. Unless it `continues` the flat list before, it starts anew."""
        items = self.flat_items
        if not continues:
            items.clear()
        level = min(level, len(items) + 1)
        if level <= len(items):
            sibling = items[level - 1]
            owner = sibling.parent
        else:
            owner = self._list_in(items[level - 2] if items else self.current, number)
        del items[level - 1 :]
        return owner

    def enter_flat_list(self, level: int, number: int, continues: bool) -> None:
        self._enter(self._flat_list(level, number, continues))

    def enter_flat_item(self, level: int, continues: bool) -> None:
        self._enter(self._item_in(self._flat_list(level, -1, continues), -1))

    def enter_indented_item(self, level: int, is_bullet: bool, continues: bool) -> None:
        """Start an item that stands directly in a list, and yet states its own level or that it has a bullet."""
        written, last = self.current, self.last_item
        number = -1 if is_bullet or written.number < 0 else 1
        if not continues:
            self.flat_items = [last] if last is not None and last.parent is written else []
        owner = self._flat_list(level, number, True) if self.flat_items else written
        if owner.kind == kinds.LIST and (owner.number < 0) != (number < 0):
            owner = self._list_in(owner.parent, number)
        self._enter(self._item_in(owner, -1))

    def leave_flat(self) -> None:
        """Leave a flat list or item, and remember its last item so that deeper levels can nest under it."""
        item = self._innermost()
        self.leave()
        if item.kind == kinds.ITEM and len(self.flat_items) < limits.NESTING:
            self.flat_items.append(item)

    def take(self) -> Container:
        """Return the container for a new block, and mark it and those round it as having text."""
        innermost = container = self._innermost()
        while not container.has_text:
            container.has_text = True
            container = container.parent
        return innermost

    def is_at_item_start(self) -> bool:
        return self.current.kind == kinds.ITEM and not self.current.has_text

    def number_item(self, number: int) -> None:
        """Number the current item, whose marker was found in its text."""
        item = self.current
        if self.is_at_item_start() and (item.parent.number >= 0 or not item.parent.has_text):
            item.number = number
            item.parent.number = min(item.number + 1, LAST_NUMBER)

    def tick_item(self, checked: bool) -> None:
        self.label_item(b"[x] " if checked else b"[ ] ")

    def label_item(self, label: bytes) -> None:
        if self.is_at_item_start():
            self.current.label = label
