cimport cython
from ragparse.core cimport characters, limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.chunker.ruler cimport Ruler

cdef class TokenRuler(Ruler):
    cdef object count
    cdef bint is_additive
    cdef Index shortest_piece
    cdef list edges, totals, non_seams

    @cython.locals(start=Index, end=Index)
    cdef inline bint _count_piece(self) except -1
    cdef inline Index _character_start(self, Index at) noexcept
    cdef inline double _tokens_before(self, Index at) except? -1
    cpdef Index reach(self, Index start, Index room) except -1
    @cython.locals(start=Index)
    cpdef Index back(self, Index end, Index room, Index lowest) except -1
    cpdef bint fits(self, Index start, Index end, Index room) except -1
    @cython.locals(first=Index, last=Index)
    cpdef Index measure(self, bytes opening, Index start, Index end, bytes closing) except -1
    cpdef discard(self, Index count)

@cython.locals(index=Index, share=double)
cdef double _interpolate(list inputs, list outputs, double value) except? -1
