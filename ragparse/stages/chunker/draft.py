"""The chunk being planned. Positions are byte offsets in the chunker's text, and indexes are into its blocks."""


class Draft:
    """The chunk's content will be `context + reopening + text[start:end] + closing`."""

    def __init__(self) -> None:
        self.start = 0  # where the slice starts, including the overlap
        self.fresh = 0  # where the overlap ends, and text that is in no earlier chunk begins
        self.end = 0
        self.first = 0  # the index of the block at `start`
        self.lead = 0  # the index of the block at `fresh`
        self.last = 0  # the index of the block that the slice ends in
        # The heading path; a table's header, an opening fence or list markers; and a closing fence.
        self.context = self.reopening = self.closing = b""
        self.reenters = False  # whether `reopening` is only markers, for code or a table later in the chunk
        self.room = 0  # the chunk's size less the context and the reopening, in the ruler's units
        self.room_alone = 0  # less only the context: the room that a block can expect at the start of a chunk
        self.size = 0  # the content's measured size, which is always up to date only when counting tokens
