"""Makes a finished draft into a `Chunk`, with its content, metadata and id."""

from typing import Any

from ragparse import models
from ragparse.core import characters, codes, kinds, limits, objects
from ragparse.core.backlog import Backlog
from ragparse.core.blocks import ListedLink, Page, Section
from ragparse.core.buffer import Buffer
from ragparse.core.documents import DocumentInfo
from ragparse.core.settings import Settings
from ragparse.models import Chunk, Link, Metadata
from ragparse.stages.chunker.draft import Draft
from ragparse.stages.chunker.ids import Ids
from ragparse.stages.chunker.placed import PlacedBlock

# Each chunk's metadata starts as a copy of the model's defaults.
DEFAULTS = {
    name: None if field.is_required() else field.get_default(call_default_factory=True)
    for name, field in Metadata.model_fields.items()
}
# Defaults that are lists or dicts must be copied for each chunk, except for those that `build` always replaces.
MUTABLE_DEFAULTS = [
    name
    for name, value in DEFAULTS.items()
    if isinstance(value, list | dict) and name not in ("headings", "page", "custom")
]
# The memory that a chunk's objects occupy, beyond its text.
CHUNK_WEIGHT = 1024


def _copied(value: Any) -> Any:
    """A JSON value that shares no list or dict with the original."""
    if isinstance(value, dict):
        return {name: _copied(item) for name, item in value.items()}
    return [_copied(item) for item in value] if isinstance(value, list) else value


class Builder:
    def __init__(
        self, text: Buffer, settings: Settings, info: DocumentInfo, counts_tokens: bool, backlog: Backlog
    ) -> None:
        self.backlog = backlog
        self.text = text
        self.lists_links = settings.lists_links
        self.counts_tokens = counts_tokens
        self.url, self.source = info.url, info.source
        self.custom = info.custom or {}
        self.custom_weight = 4 * len(repr(self.custom)) if self.custom else 0
        self.ids = Ids(info.source or "")
        self.chunks: list[Chunk] = []
        self.position = 0
        self.scratch = Buffer()
        # A byte offset in the text, and the number of the document's characters before it. `offset` counts from here.
        self.mark = self.mark_offset = 0
        self.covered = 0  # the character offset at which the previous chunk ended
        self.discarded = 0  # how many bytes have been dropped from the start of the text
        # The links that a chunk may still list, each with its byte offset from the start of the document.
        self.links: list[tuple[int, ListedLink]] = []
        self.link_room = limits.CHUNK_LINKS + limits.CHUNK_LINKS_PER_UNIT * settings.chunk_size
        self.page: Page | None = None
        self.anchor: str | None = None
        self.section: Section | None = None
        self.headings: list[str] = []  # the path of that section
        # The metadata that changes only with the page or the anchor. Each chunk starts from a copy.
        self.shared = DEFAULTS.copy()
        self.shared["type"], self.shared["source"] = info.format.type, self.source

    def locate_links(self, links: list[ListedLink], start: int, end: int) -> None:
        """Find where in the range each of a block's links starts, from the flags beside the text."""
        index = 0
        for at in range(start, min(end, self.text.flagged)):
            if self.text.flags[at] < kinds.ONE_LINK:
                continue
            for _ in range(min(self.text.flags_at(at) // kinds.ONE_LINK, len(links) - index)):
                self._hold_link(at, links[index])
                index += 1
        # Text that a rule rewrote has lost its flags.
        for rest in range(index, len(links)):
            self._hold_link(max(start, end - 1), links[rest])

    def _hold_link(self, at: int, link: ListedLink) -> None:
        """Keep a link for the chunks that will cover it. It is left out if the held links already weigh too much."""
        if link.weight() <= self.link_room:
            self.link_room -= link.weight()
            self.links.append((self.discarded + at, link))

    def discard(self, count: int) -> None:
        self.offset(count)
        self.mark = 0
        self.discarded += count

    def offset(self, at: int) -> int:
        """Convert a byte offset in the text to a character offset in the whole document."""
        if at >= self.mark:
            self.mark_offset += characters.count(self.text.data, self.mark, at)
        else:
            self.mark_offset -= characters.count(self.text.data, at, self.mark)
        self.mark = at
        return self.mark_offset

    def build(self, draft: Draft, body: PlacedBlock, page: Page) -> None:
        """Add the draft's chunk to `chunks`. It gets the headings and anchor of `body`, its first non-heading block."""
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
        if not codes.SPACE < source.data[start] < codes.NON_ASCII and content.isspace():
            return
        if page is not self.page or body.anchor is not self.anchor:
            self._share(page, body.anchor)
        fields = self.shared.copy()
        for name in MUTABLE_DEFAULTS:
            fields[name] = _copied(fields[name])
        fields["custom"] = _copied(self.custom) if self.custom else {}
        fields["position"] = self.position
        if body.section is not self.section:
            self.section, self.headings = body.section, [] if body.section is None else body.section.path()
        fields["headings"] = self.headings[:]
        fields["page"] = page.fields.copy() if page.is_flat else _copied(page.fields)
        self._locate(draft, fields, len(content) if source is self.text else -1)
        if prefix_length:
            fields["prefix_length"] = prefix_length
        if self.counts_tokens:
            fields["tokens"] = draft.size
        if self.lists_links:
            self._list_links(draft, fields)
        id = self.ids.make(body.section, source, start, end, self.position)
        self.chunks.append(objects.new_chunk(id, content, fields))
        self.position += 1
        self.backlog.weight += CHUNK_WEIGHT + page.weight + self.custom_weight + end - start

    def _locate(self, draft: Draft, fields: dict[str, Any], length: int) -> None:
        """Fill in the offsets. `length` is the slice's length in characters, or -1 if it must be counted."""
        start = self.offset(draft.start)
        fields["start"] = start
        if self.covered > start:
            fields["overlap"] = self.covered - start
        if length >= 0:
            self.mark, self.mark_offset = draft.end, start + length
        self.covered = self.offset(draft.end)
        fields["end"] = self.covered

    def _share(self, page: Page, anchor: str | None) -> None:
        self.page, self.anchor = page, anchor
        address = self.url or page.fields.get("canonical") or self.source
        self.shared["title"], self.shared["anchor"] = page.title, anchor
        self.shared["url"] = None if address is None else models.cite(str(address), anchor)

    def _list_links(self, draft: Draft, fields: dict[str, Any]) -> None:
        """List the links and images that start in the slice. They stay held, since the next chunk may overlap them."""
        links: list[Link] = []
        images: list[Link] = []
        passed = 0
        for at, link in self.links:
            if at >= self.discarded + draft.end:
                break
            if at < self.discarded + draft.start:
                self.link_room += link.weight()
                passed += 1
            else:
                self.backlog.weight += CHUNK_WEIGHT // 2 + link.weight()
                (images if link.is_image else links).append(objects.new_link(link.url, link.text))
        del self.links[:passed]
        fields["links"], fields["images"] = links, images
