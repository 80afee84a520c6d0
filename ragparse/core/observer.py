"""The interface of the stages that watch a page being written, and change none of its text."""

from typing import Any

from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag


class Observer:
    """Is told what the writer finds. Observers form a chain, in which each passes every call on to the next."""

    def __init__(self, following: "Observer | None") -> None:
        self.following = following

    def open_box(self, tag: Tag, depth: int) -> None:
        """A block element, which is one that separates the text round it, has opened."""
        if self.following is not None:
            self.following.open_box(tag, depth)

    def close_box(self, depth: int) -> None:
        if self.following is not None:
            self.following.close_box(depth)

    def read_id(self, tag: Tag) -> None:
        """Take an element that a URL's fragment could name."""
        if self.following is not None:
            self.following.read_id(tag)

    def read_element(self, tag: Tag) -> None:
        """Take an `<html>` or `<meta>` element."""
        if self.following is not None:
            self.following.read_element(tag)

    def read_title(self, text: str) -> None:
        if self.following is not None:
            self.following.read_title(text)

    def read_canonical(self, url: str) -> None:
        if self.following is not None:
            self.following.read_canonical(url)

    def read_structured_data(self, text: bytes) -> None:
        """Take the text of a JSON-LD script."""
        if self.following is not None:
            self.following.read_structured_data(text)

    def read_frontmatter(self, fields: dict[str, Any]) -> None:
        if self.following is not None:
            self.following.read_frontmatter(fields)

    def describe(self, block: Block, plain: Buffer, link_size: int, image_size: int) -> None:
        """Fill in this observer's field of a new block, given its plain text and the bytes of its links and images."""
        if self.following is not None:
            self.following.describe(block, plain, link_size, image_size)
