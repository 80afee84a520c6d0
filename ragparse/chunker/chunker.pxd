cimport cython
from ragparse cimport characters, codes, kinds, limits
from ragparse.backlog cimport Backlog
from ragparse.blocks cimport Block, BlockSink
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.chunker cimport cutter
from ragparse.chunker cimport draft as drafts
from ragparse.chunker.builder cimport Builder
from ragparse.chunker.cutter cimport Cutter
from ragparse.chunker.draft cimport Draft
from ragparse.chunker.frames cimport Frames
from ragparse.chunker.outline cimport HeadingContext, Outline
from ragparse.chunker.overlap cimport Overlap
from ragparse.chunker.ruler cimport Ruler
from ragparse.settings cimport Settings

cdef Index MARGIN, SPENT_BLOCKS

cdef class Chunker(BlockSink):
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

    @cython.locals(whole=Block)
    cpdef add(self, Block block)
    cpdef finish(self)
    cpdef resume(self)
    cdef inline _forget_blocks(self)
    cpdef Index offset(self) noexcept
    cpdef list take(self)
    cdef inline _drain(self)
    cdef inline bint _begin(self) except -1
    @cython.locals(block=Block)
    cdef inline Index _block_at(self, Index index, Index at) except -1
    cdef inline _plan(self, Index limit)
    cdef inline _reopen(self, Index limit)
    @cython.locals(block=Block, index=Index)
    cdef inline bint _has_nested_frame(self, Index limit) except -1
    cdef inline _shrink(self, Index excess, Index end)
    @cython.locals(following=Block)
    cdef inline Index _body(self, Index index, Index limit) except -1
    @cython.locals(block=Block, titles=list)
    cdef inline list _unseen_headings(self, Index limit)
    @cython.locals(body=Block, last=Block)
    cdef inline _build(self)
    @cython.locals(block=Block)
    cdef inline _discard(self, Index count)
