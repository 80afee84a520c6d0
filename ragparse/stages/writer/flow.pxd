cimport cython
from ragparse.core cimport characters, codes, kinds, limits
from ragparse.core.blocks cimport Block, ListedLink, Section
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.observer cimport Observer
from ragparse.core.settings cimport Settings
from ragparse.core.sinks cimport BlockSink
from ragparse.stages.writer.anchors cimport Anchors
from ragparse.stages.writer.appearance cimport looks
from ragparse.stages.writer.conventions cimport lookup, meanings
from ragparse.stages.writer.headings.boxes cimport Boxes
from ragparse.stages.writer.headings.guesses cimport Guess, Guesser
from ragparse.stages.writer.inline cimport spans
from ragparse.stages.writer.inline.renderer cimport InlineRenderer
from ragparse.stages.writer.inline.run cimport Run
from ragparse.stages.writer.lists.containers cimport Containers
from ragparse.stages.writer.tables.held_table cimport HeldTable
from ragparse.stages.writer.tabs cimport Tabs

cdef int ALL_SPANS, TOP_BLOCKS, BOLD_LINE_SIZE

@cython.final
cdef class Flow:
    cdef Settings settings
    cdef Run run
    cdef InlineRenderer renderer
    cdef Containers containers
    cdef Anchors anchors
    cdef HeldTable table
    cdef Observer observer
    cdef Block block
    cdef int level, gap
    cdef bint infers_headings, has_heading_tags, is_doubtful
    cdef Index count, sheet, sheet_start
    cdef Tabs tabs
    cdef Boxes boxes
    cdef Guesser guesser
    cdef str icon_label
    cdef Section term
    cdef ListedLink listed
    cdef Index listed_start, link_start, link_size, image_size, link_deadline

    cdef inline Index place(self) noexcept
    cdef inline text(self, Buffer source, Index start, Index end)
    cpdef string(self, str text)
    cpdef leaf(self, int span, str text)
    cdef label(self, Buffer text)
    cdef bint is_in_empty_cell(self) except -1
    cdef checkbox(self, bint checked)
    cdef end_cell(self)
    cpdef display_formula(self, str tex)
    cdef show_empty_spans(self)
    @cython.locals(is_first_line=bint)
    cdef line_break(self)
    cdef inline soft_boundary(self)
    cdef inline end_block(self)
    cdef begin_heading(self, int level, bint is_tagged)
    cdef inline end_heading(self)
    @cython.locals(is_first_part=bint, is_whole=bint, is_link=bint, guess=Guess, kind=int)
    cdef _hand_on(self, bint is_last_part)
    @cython.locals(is_in_body=bint)
    cdef inline bint _is_free(self) except -1
    cdef Guess _guess(self, bint is_link, int level)
    cdef void break_page(self) noexcept
    cdef inline _pass_on(self, Block block)
    cdef inline void begin_link_text(self) noexcept
    cdef inline void end_link_text(self) noexcept
    cdef extend_listed_link(self)
    cdef str _title(self, int kind)
    cdef Block new_block(self, int kind, Buffer text, bint opens_section)
    cdef send(self, Block block)
    cdef rule(self)
    cpdef verbatim_block(self, str markdown)
