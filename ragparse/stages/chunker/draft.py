"""The chunk being planned. Positions are bytes of the chunker's text, and indexes are into its blocks."""


class Draft:
    def __init__(self) -> None:
        self.start = 0  # with the overlap
        self.fresh = 0  # where the text that no chunk has had begins
        self.end = 0
        self.first = 0  # the block at `start`
        self.lead = 0  # the block at `fresh`
        self.last = 0  # the block at `end`
        # What is added round the slice.
        self.context = self.reopening = self.closing = b""
        self.reenters = False  # the reopening is only markers, for a fence or table later on
        self.room = 0  # for the slice, after the context and the reopening
        self.room_alone = 0  # for a block that would start the next chunk
        self.size = 0  # measured only if the ruler is not exact
