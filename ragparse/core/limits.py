"""Every cap on memory, size and time. Sizes are in bytes unless named otherwise; docs/limits.md explains each."""

# Input is handled in steps of this size: small enough for the processor's cache and for prompt cancelling.
STEP = 32 * 1024

# From its first byte that is not ASCII, so much of a page that declares no encoding can prove it to be UTF-8.
# Otherwise its encoding is chosen from the second amount.
UTF8_SAMPLE = 8 * 1024
ENCODING_SAMPLE = 1024 * 1024
# So much of a file with an unknown suffix decides its format.
SNIFFED_SIZE = 4096
# The stages pause once the results that the caller has yet to take weigh this much.
BACKLOG = 1024 * 1024

# Browsers flatten at the same depth. Inline elements stop nesting earlier, to leave room for structure.
ELEMENT_DEPTH = 512
INLINE_DEPTH = ELEMENT_DEPTH - 64
# The length of every array that is indexed by depth. A skipped element and a void one can each go one level deeper.
STACK_SIZE = ELEMENT_DEPTH + 8
assert STACK_SIZE < 2**15, "depths are stored in 16 bits"
# Past this many, an element keeps only the attributes that the stages read by name.
ATTRIBUTE_COUNT = 64
ATTRIBUTE_SIZE = 16 * 1024
# A tag has room for those, for up to 63 known ones, and for one more, where the surplus ones are read and forgotten.
ATTRIBUTE_ROOM = ATTRIBUTE_COUNT + 64
TAG_ENTRIES = 2 * ATTRIBUTE_ROOM + 1
# In tenths of a point, the most that a length in a style counts as.
STYLE_LENGTH = 4000
# The slots of a hash table of names, of which half may be used.
NAME_SLOTS = 8192
SPELLING_SLOTS = 2048
# The classes that conventions name are found by their first letters, in a table of this many slots.
CLASS_SLOTS = 4096
URL_SIZE = 4096
# The starts of URLs, such as a host, whose absolute forms are remembered for one document.
RESOLVED_STARTS = 256
# An unclosed link would otherwise repeat its URL in every later block.
LINK_BLOCKS = 64

# Each level adds to the prefix of every line.
NESTING = 16
# Boxes that are nested deeper do not end their headings.
BOX_DEPTH = 32
# A line that may be a heading waits for so many blocks after it, and one at the top of a page for the next page.
HEADING_BLOCKS, PAGE_BLOCKS = 16, 256
# The lines at the tops of pages that are remembered, to know a running header.
COUNTED_HEADERS = 1024
# So many labels of tabs wait for their panels.
TAB_BLOCKS = 64
# Any of those three holds no more text and links than this.
HELD_SIZE = 64 * 1024
TITLE_CHARACTERS = 256
DESCRIPTION_CHARACTERS = 1024
# So much of an element's text is searched for a byline or a date.
BYLINE_SIZE = 1024

# A long paragraph moves on in parts: at a space after the first size, anywhere after the second.
PARAGRAPH_PART = 4096
PARAGRAPH_HOLD = 16 * 1024
# It moves on too when so many spans, such as emphasis, have opened or closed in it.
SPAN_EDGES = 512
# So many links with no text between them are listed. They are counted in seven bits.
LINKS_AT_ONE_PLACE = 127
assert LINKS_AT_ONE_PLACE < 2**7
# Look-ahead for a fence's length, and for a table's width and purpose.
CODE_WINDOW = 32 * 1024
CODE_BLANK_LINES = 1000
TABLE_WINDOW = 128 * 1024
TABLE_WINDOW_CELLS = 8192
ROW_CELLS = 2048
# A row's cells may span so many more columns, and four for each cell up to the second number.
SPANNED_CELLS, MOST_SPANNED_CELLS = 64, 512
ROW_SLOTS = ROW_CELLS + MOST_SPANNED_CELLS
MIRRORED_SIZE = 256
HEADER_ROWS = 5

FORMULA_SIZE = 64 * 1024
# The end of a formula that is plain text in a paragraph is looked for only so far.
TEXT_FORMULA_SIZE = 2048
STRUCTURED_DATA_SIZE = 256 * 1024
# What an element given to a rule's function may hold.
RULE_WINDOW = 256 * 1024

# Main content is judged on this much text, or so many blocks or elements, at a time.
CONTENT_WINDOW = 512 * 1024
CONTENT_WINDOW_BLOCKS = 6144
CONTENT_WINDOW_ELEMENTS = 16_384

# Listed links and anchors are held beside the text, and can outweigh it. Each holder has a cap on their weight.
PARAGRAPH_LINKS = 256 * 1024
WINDOW_LINKS = 2 * 1024 * 1024
# A chunk lists this weight of links, and so much more for each unit of its size.
CHUNK_LINKS = 1024 * 1024
CHUNK_LINKS_PER_UNIT = 256
# The weight of the page's fields that is copied into every chunk.
PAGE_FIELDS = 16 * 1024
# So are a caller's own fields, up to this many bytes of JSON.
CUSTOM_FIELDS = 256 * 1024

# Distinct chunks whose repeats are counted for ids.
COUNTED_CHUNKS = 16_384
# Anchors that are remembered, to pass over a repeated id.
COUNTED_ANCHORS = 4096
# No chunk that is sized in tokens is longer, whatever it counts as. tiktoken fails on a million spaces.
TOKEN_CHUNK_SIZE = 900_000
# A parser remembers the token counts of so many texts of up to this size.
SHORT_TEXTS, SHORT_TEXT_SIZE = 2048, 256
LARGEST_REPAIR = 256 * 1024 * 1024

# Markdown is parsed in windows of this size, since the parser's tree can be thirty times its text.
MARKDOWN_WINDOW = 128 * 1024
# Link definitions are carried to later windows up to this size, the latest first.
CARRIED_DEFINITIONS = 32 * 1024
COUNTED_SLUGS = 8192
# The scanner reads so much of a line at a time, and looks so far for the end of a tag, an expression or a code span.
MARKDOWN_STEP, MARKDOWN_LOOK_AHEAD = 4096, 32 * 1024
# It follows so many nested lists, quotes and indented bodies, and so many spaces in a row.
MARKDOWN_DEPTH, MARKDOWN_INDENT = 64, 256
# A formula travels in an attribute, in which each of its bytes may become five.
MARKDOWN_FORMULA_SIZE = ATTRIBUTE_SIZE // 5
FRONTMATTER_SIZE = 64 * 1024
FRONTMATTER_DEPTH = 32
# Aliases can make a few lines of YAML expand without end.
FRONTMATTER_VALUES = 20_000

# What one compressed document of a crawl may expand to, unless the caller says otherwise.
DECOMPRESSED_SIZE = 1024**3
ZSTD_DICTIONARY_SIZE = 16 * 1024 * 1024
# A larger record of an archive is streamed where it stands, and not held to be sent to a worker.
HELD_RECORD_SIZE = 4 * 1024 * 1024
# The same for a member that would be held expanded, as those of a tar are.
HELD_MEMBER_SIZE = 1024 * 1024
# So much of a compressed member is kept, to search it for the next one if it proves to be damaged.
RESCANNED_SIZE = 1024 * 1024
# A worker reads so much of a compressed WARC at a time. The results should fit in the channel that carries them back.
STRETCH_SIZE = 512 * 1024
# One worker reads all of an archive of up to this size. Its results wait on disk for their turn, up to the second.
WHOLE_ARCHIVE_SIZE, WORKER_SPOOL_SIZE = 1024**3, 4 * 1024**3
# Archives may stand so deep in one another, and have so many members in all.
ARCHIVE_DEPTH, ARCHIVE_MEMBERS = 5, 500_000
# In all they may expand to what one document may, or to so many times their size.
ARCHIVE_EXPANSION = 200
# The most that is held of a ZIP's list of members, of a tar member's header, and of an EPUB's list of chapters.
ZIP_DIRECTORY_SIZE, TAR_HEADER_SIZE, EPUB_PACKAGE_SIZE = 128 * 1024 * 1024, 1024 * 1024, 16 * 1024 * 1024
# A ZIP lists its members at its end, so one that can be read only once is held whole.
HELD_ZIP_SIZE = 256 * 1024 * 1024
# So is a mail or an MHTML file. Its parser's memory grows with its lines, and its time with their depth too.
MESSAGE_SIZE, MESSAGE_LINES, MESSAGE_PARTS, MESSAGE_DEPTH = 256 * 1024 * 1024, 5_000_000, 50_000, 32
MESSAGE_HEADER_SIZE = 4096
WARC_HEAD_SIZE = 1024 * 1024
JSONL_LINE_SIZE = 64 * 1024 * 1024
# A run that is resumed repeats the messages of this many earlier errors.
KEPT_ERRORS = 100

REDIRECTS = 5
# In seconds: one wait for a server, and all the waits for one crawled URL.
EACH_WAIT, ALL_WAITS = 30.0, 300.0
FETCHED_PAGE_SIZE = 256 * 1024 * 1024
# An archive may be of any size, and so may take any time while it averages this many bytes a second.
SLOWEST_ARCHIVE = 8 * 1024
# A busy server is asked again this many times, if it wants a rest of no more seconds than this.
RETRIES, RETRY_WAIT = 3, 60.0
# By default, `fetch` reads and returns no more than this.
FETCH_BODY_SIZE, FETCH_OUTPUT_SIZE = 32 * 1024 * 1024, 256 * 1024

# By default, the service holds a document of no more than this.
SERVICE_CONTENT_SIZE = 16 * 1024 * 1024
# The preview page asks for no more of a file to be decoded.
SERVICE_DECODED_SIZE = 2 * 1024 * 1024
# The service keeps no more than this of a body on disk while the client does not read the reply.
SERVICE_SPOOL_SIZE = 4 * 1024**3
