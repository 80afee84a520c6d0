cimport cython
from ragparse.core cimport characters, codes, kinds
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.settings cimport Settings
from ragparse.stages.chunker cimport boundaries
from ragparse.stages.chunker.draft cimport Draft
from ragparse.stages.chunker.frames cimport Frames
from ragparse.stages.chunker.placed cimport PlacedBlock
from ragparse.stages.chunker.ruler cimport Ruler

cdef Index NEEDS_ROOM

@cython.final
cdef class Cutter:
    cdef Buffer text
    cdef list blocks
    cdef Draft draft
    cdef Frames frames
    cdef Ruler ruler
    cdef int split_levels
    cdef bint has_context
    cdef Index limit, half, between_blocks, after_heading, needed_end

    @cython.locals(block=PlacedBlock, previous=PlacedBlock, section=Index, spaced=Index, line=Index, has_text=bint, is_headless=bint, fits=bint)
    cdef Index choose(self, Index limit) except -2
    @cython.locals(is_near=bint)
    cdef inline bint _leads(self, PlacedBlock previous, PlacedBlock block) noexcept
    cdef Index _inside(self, PlacedBlock block) except -2
    cdef Index _keep_whole(self, Index start, Index end, bint may_leave_heading) except -2
    cdef Index _before_block(self, Index needed_end, bint may_leave_heading) noexcept
    @cython.locals(is_short=bint)
    cdef Index _in_code(self, PlacedBlock block) except -2
    cdef Index _in_prose(self, PlacedBlock block, Index lowest, Index limit) except -2
    cdef Index _around_long_word(self, PlacedBlock block, Index lowest, Index floor) except -2
    cdef Index _keep_span_whole(self, PlacedBlock block, Index start, Index end, Index lowest) except -2
