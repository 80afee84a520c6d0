"""A short queue of blocks, for the parts of the writer that must look ahead."""

from ragparse.core import limits
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer


class Held:
    def __init__(self, most: int) -> None:
        self.most = most
        self.blocks: list[Block] = []
        self.store = Buffer()
        self.link_weight = 0

    def add(self, block: Block) -> Block:
        """Hold a copy of the block, and return the copy."""
        if not self.blocks:
            self.store.truncate(0)
        copy = block.copy_to(self.store)
        self.blocks.append(copy)
        self.link_weight += block.link_weight()
        return copy

    def is_full(self) -> bool:
        count = len(self.blocks)
        return count >= self.most or (count > 0 and self.store.size + self.link_weight >= limits.HELD_SIZE)

    def take(self) -> list[Block]:
        """Empty the queue. The blocks are valid until the next is added."""
        blocks, self.blocks, self.link_weight = self.blocks, [], 0
        return blocks
