cimport cython
from ragparse.core cimport characters, codes, kinds, limits
from ragparse.core.backlog cimport Backlog
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.settings cimport Settings
from ragparse.core.sinks cimport Placement, PlacementSink
from ragparse.stages.chunker cimport cutter, placed
from ragparse.stages.chunker.builder cimport Builder
from ragparse.stages.chunker.cutter cimport Cutter
from ragparse.stages.chunker.draft cimport Draft
from ragparse.stages.chunker.frames cimport Frames
from ragparse.stages.chunker.outline cimport HeadingContext, Outline
from ragparse.stages.chunker.overlap cimport Overlap
from ragparse.stages.chunker.placed cimport PlacedBlock
from ragparse.stages.chunker.ruler cimport Ruler

cdef Index MARGIN, SPENT_BLOCKS

cdef class Chunker(PlacementSink):
    cdef Settings settings
    cdef Ruler ruler
    cdef Buffer text
    cdef Index size, needed
    cdef list blocks
    cdef Draft draft
    cdef Backlog backlog
    cdef bint is_drafting, is_paused
    cdef Outline outline
    cdef HeadingContext context
    cdef Overlap overlap
    cdef Frames frames
    cdef Cutter cutter
    cdef Builder builder

    @cython.locals(whole=PlacedBlock)
    cdef add(self, Block block, Placement placement)
    cdef finish(self)
    cdef resume(self)
    cdef inline _forget_blocks(self)
    cpdef Index offset(self) noexcept
    cpdef list take(self)
    cdef inline _drain(self)
    cdef inline bint _begin(self) except -1
    @cython.locals(block=PlacedBlock)
    cdef inline Index _block_at(self, Index index, Index at) except -1
    cdef inline _plan(self, Index limit)
    cdef inline _reopen(self, Index limit)
    @cython.locals(block=PlacedBlock, index=Index)
    cdef inline bint _has_nested_frame(self, Index limit) except -1
    cdef inline _shrink(self, Index excess, Index end)
    @cython.locals(following=PlacedBlock)
    cdef inline Index _body(self, Index index, Index limit) except -1
    @cython.locals(block=PlacedBlock)
    cdef inline bint _is_heading(self, Index index) except -1
    @cython.locals(lead=PlacedBlock, body=PlacedBlock, is_shown=bint)
    cdef inline bytes _heading_context(self, Index limit)
    @cython.locals(body=PlacedBlock, last=PlacedBlock)
    cdef inline _build(self)
    @cython.locals(block=PlacedBlock)
    cdef inline _discard(self, Index count)
