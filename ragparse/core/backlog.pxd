cimport cython
from ragparse.core cimport limits
from ragparse.core.characters cimport Index

@cython.final
@cython.no_gc
cdef class Backlog:
    cdef public Index weight

    cpdef bint is_full(self) noexcept
