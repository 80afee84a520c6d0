"""Every cap that keeps memory bounded. Sizes are in bytes unless named otherwise; docs/limits.md explains each."""

# Input is handled in steps of this size: small enough for the processor's cache and for prompt cancelling.
STEP = 32 * 1024

# From its first byte that is not ASCII, so much of a page can prove to be UTF-8. If it does not, its encoding is
# chosen from the second amount.
UTF8_SAMPLE = 32 * 1024
ENCODING_SAMPLE = 1024 * 1024
# The stages pause once the results that the caller has yet to take weigh this much.
BACKLOG = 1024 * 1024

# Browsers flatten at the same depth. Inline elements stop nesting earlier, to leave room for structure.
ELEMENT_DEPTH = 512
INLINE_DEPTH = 448
# Past this many, an element keeps only the attributes that the stages read by name.
ATTRIBUTE_COUNT = 64
ATTRIBUTE_SIZE = 16 * 1024
URL_SIZE = 4096
# An unclosed link would otherwise repeat its URL in every later block.
LINK_BLOCKS = 64

# Each level adds to the prefix of every line.
NESTING = 16
TITLE_CHARACTERS = 256

# A long paragraph moves on in parts: at a space after the first size, anywhere after the second.
PARAGRAPH_PART = 4096
PARAGRAPH_HOLD = 16 * 1024
# Look-ahead for a fence's length, and for a table's width and purpose.
CODE_WINDOW = 32 * 1024
CODE_BLANK_LINES = 1000
TABLE_WINDOW = 128 * 1024
TABLE_WINDOW_CELLS = 4096
SPANNED_CELLS = 64
MIRRORED_SIZE = 256

FORMULA_SIZE = 64 * 1024
STRUCTURED_DATA_SIZE = 256 * 1024
# What an element given to a rule's function may hold.
RULE_WINDOW = 256 * 1024

# Main content is judged on this much text, or so many blocks or elements, at a time.
CONTENT_WINDOW = 512 * 1024
CONTENT_WINDOW_BLOCKS = 6144
CONTENT_WINDOW_ELEMENTS = 16_384

# Listed links and anchors are held beside the text, and can outweigh it. Each holder has a cap on their weight.
PARAGRAPH_LINKS = 256 * 1024
WINDOW_LINKS = 3 * 1024 * 1024
# A chunk lists this weight of links, and so much more for each unit of its size.
CHUNK_LINKS = 1024 * 1024
CHUNK_LINKS_PER_UNIT = 256
# The weight of the page's fields that is copied into every chunk.
PAGE_FIELDS = 16 * 1024

# Distinct chunks whose repeats are counted for ids.
COUNTED_CHUNKS = 16_384
# Anchors that are remembered, to pass over a repeated id.
COUNTED_ANCHORS = 4096
