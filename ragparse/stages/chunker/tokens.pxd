cimport cython
from ragparse.core cimport characters, limits, native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.stages.chunker cimport seams
from ragparse.stages.chunker.ruler cimport Ruler

@cython.final
cdef class TokenRuler(Ruler):
    cdef object count, count_short, encode, spell, offsets
    cdef bytearray token_sizes
    cdef Index shortest_piece, edge, total
    cdef list edges, totals
    cdef Buffer starts

    @cython.locals(start=Index, end=Index)
    cdef bint _count_piece(self) except -1
    @cython.locals(size=Index, token=Index)
    cdef _note_tokens(self, list tokens, Index start, Index end)
    @cython.locals(passed=Index, first=Index)
    cdef _note_offsets(self, list offsets, Index at, Index end)
    cdef _extend_starts(self, Index end)
    cdef Index _learn_size(self, Index token) except -1
    cdef inline Index _character_start(self, Index at) noexcept
    cdef inline double _tokens_before(self, Index at) except? -1
    @cython.locals(reached=Index)
    cpdef Index reach(self, Index start, Index room) except -1
    @cython.locals(start=Index)
    cpdef Index back(self, Index end, Index room, Index lowest) except -1
    cpdef bint fits(self, Index start, Index end, Index room) except -1
    @cython.locals(first=Index, last=Index, total=Index, index=Index, is_bare_start=bint)
    cpdef Index measure(self, bytes opening, Index start, Index end, bytes closing) except -1
    cdef inline bint _is_seam(self, Index at, bint has_same_neighbours) noexcept
    cdef Index _count(self, bytes opening, Index start, Index end, bytes closing) except -1
    cpdef discard(self, Index count)

@cython.locals(total=int)
cdef Index _sum(Data data, Index start, Index end) noexcept
@cython.locals(low=Index, high=Index, found=Index)
cdef Index _bisect(list values, double value) except -1
@cython.locals(low=Index, high=Index, first=Index, last=Index)
cdef double _interpolate(list inputs, list outputs, double value) except? -1
