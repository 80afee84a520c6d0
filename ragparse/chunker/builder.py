"""Makes a finished draft into a `Chunk`. This is the only hot code that makes Python objects."""

from collections import deque
from typing import Any, TypeVar

from pydantic import BaseModel

from ragparse import characters, kinds, limits, models
from ragparse.backlog import Backlog
from ragparse.blocks import Block, ListedLink, Page
from ragparse.buffer import Buffer
from ragparse.chunker import objects
from ragparse.chunker.draft import Draft
from ragparse.chunker.ids import Ids
from ragparse.models import Chunk, Link, Metadata, Origin
from ragparse.settings import Settings

Model = TypeVar("Model", bound=BaseModel)
CHUNK_FIELDS, METADATA_FIELDS, LINK_FIELDS = (set(model.model_fields) for model in (Chunk, Metadata, Link))
BLANK_METADATA: dict[str, Any] = dict.fromkeys(Metadata.model_fields) | {"prefix_length": 0}
new_object = object.__new__
# The memory that a chunk's objects occupy, beyond its text.
CHUNK_WEIGHT = 1024


def _fill(model: type[Model], names: set[str], fields: dict[str, Any]) -> Model:
    """As `model_construct`, at a fifth of the cost. `names` can be shared, since it has every field already."""
    instance = new_object(model)
    objects.set_attribute(instance, "__dict__", fields)
    objects.set_attribute(instance, "__pydantic_fields_set__", names)
    objects.set_attribute(instance, "__pydantic_extra__", None)
    objects.set_attribute(instance, "__pydantic_private__", None)
    return instance


def restore(id: str, content: str, fields: dict[str, Any]) -> Chunk:
    """A chunk from parts that are known to be valid."""
    metadata = _fill(Metadata, METADATA_FIELDS, fields)
    return _fill(Chunk, CHUNK_FIELDS, {"id": id, "content": content, "metadata": metadata})


def _copied(value: Any) -> Any:
    """A JSON value that shares no list or dict with the original."""
    if isinstance(value, dict):
        return {name: _copied(item) for name, item in value.items()}
    return [_copied(item) for item in value] if isinstance(value, list) else value


class Builder:
    def __init__(self, text: Buffer, settings: Settings, origin: Origin, counts_tokens: bool, backlog: Backlog) -> None:
        self.backlog = backlog
        self.text = text
        self.lists_links = settings.lists_links
        self.counts_tokens = counts_tokens
        self.origin = origin
        self.ids = Ids(origin.source or "")
        self.chunks: list[Chunk] = []
        self.position = 0
        self.scratch = Buffer()
        # A place in the text, and how many characters of the document are before it.
        self.mark = self.mark_offset = 0
        self.covered = 0  # characters up to the end of the last chunk
        self.discarded = 0  # bytes that the text has lost
        self.links: deque[tuple[int, ListedLink]] = deque()  # by their byte in the document
        self.link_room = limits.CHUNK_LINKS + limits.CHUNK_LINKS_PER_UNIT * settings.chunk_size
        self.page: Page | None = None
        self.anchor: str | None = None
        self.shared = {**BLANK_METADATA, "type": origin.type, "source": origin.source}

    def locate_links(self, block: Block) -> None:
        assert block.links is not None
        links, index = block.links, 0
        for at in range(block.start, block.end):
            for _ in range(min(self.text.flags_at(at) // kinds.ONE_LINK, len(links) - index)):
                self._hold_link(at, links[index])
                index += 1
        # Text that a rule rewrote has lost its flags.
        for link in links[index:]:
            self._hold_link(max(block.start, block.end - 1), link)

    def _hold_link(self, at: int, link: ListedLink) -> None:
        if link.weight() <= self.link_room:
            self.link_room -= link.weight()
            self.links.append((self.discarded + at, link))

    def discard(self, count: int) -> None:
        self.offset(count)
        self.mark = 0
        self.discarded += count

    def offset(self, at: int) -> int:
        if at >= self.mark:
            self.mark_offset += characters.count(self.text.data, self.mark, at)
        else:
            self.mark_offset -= characters.count(self.text.data, at, self.mark)
        self.mark = at
        return self.mark_offset

    def build(self, draft: Draft, body: Block, page: Page) -> None:
        """`body` is the chunk's first block that is not a heading."""
        source, start, end, prefix_length = self.text, draft.start, draft.end, 0
        if draft.context or draft.reopening or draft.closing:
            source = self.scratch
            source.truncate(0)
            source.write(draft.context)
            source.write(draft.reopening)
            prefix_length = characters.count(source.data, 0, source.size)
            source.append(self.text.data, start, end)
            source.write(draft.closing)
            start, end = 0, source.size
        content = source.decode(start, end)
        if content.isspace():
            return
        if page is not self.page or body.anchor is not self.anchor:
            self._share(page, body.anchor)
        fields = self.shared.copy()
        fields["position"] = self.position
        fields["headings"] = [] if body.section is None else body.section.path()
        fields["page"] = page.fields.copy() if page.is_flat else _copied(page.fields)
        self._locate(draft, fields, len(content) if source is self.text else -1)
        if prefix_length:
            fields["prefix_length"] = prefix_length
        if self.counts_tokens:
            fields["tokens"] = draft.size
        if self.lists_links:
            self._list_links(draft, fields)
        id = self.ids.make(body.section, source, start, end, self.position)
        self.chunks.append(restore(id, content, fields))
        self.position += 1
        self.backlog.weight += CHUNK_WEIGHT + page.weight + end - start

    def _locate(self, draft: Draft, fields: dict[str, Any], length: int) -> None:
        start = self.offset(draft.start)
        fields["start"], fields["overlap"] = start, max(self.covered - start, 0)
        if length >= 0:
            self.mark, self.mark_offset = draft.end, start + length
        self.covered = self.offset(draft.end)
        fields["end"] = self.covered

    def _share(self, page: Page, anchor: str | None) -> None:
        self.page, self.anchor = page, anchor
        address = self.origin.url or page.fields.get("canonical") or self.origin.source
        self.shared["title"], self.shared["anchor"] = page.title, anchor
        self.shared["url"] = None if address is None else models.cite(str(address), anchor)

    def _list_links(self, draft: Draft, fields: dict[str, Any]) -> None:
        links: list[Link] = []
        images: list[Link] = []
        while self.links and self.links[0][0] < self.discarded + draft.start:
            link = self.links.popleft()[1]
            self.link_room += link.weight()
        for at, link in self.links:
            if at >= self.discarded + draft.end:
                break
            self.backlog.weight += CHUNK_WEIGHT // 2 + link.weight()
            (images if link.is_image else links).append(_fill(Link, LINK_FIELDS, {"url": link.url, "text": link.text}))
        fields["links"], fields["images"] = links, images
