from ragparse.core cimport characters
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index

cdef class Ruler:
    cdef readonly Buffer text
    cdef public bint is_exact, final
    cdef public Index overhead, shortfall

    cpdef Index reach(self, Index start, Index room) except -1
    cpdef Index back(self, Index end, Index room, Index lowest) except -1
    cpdef bint fits(self, Index start, Index end, Index room) except -1
    cpdef Index measure(self, bytes opening, Index start, Index end, bytes closing) except -1
    cdef Index size_of(self, bytes added) except? -1
    cpdef discard(self, Index count)
