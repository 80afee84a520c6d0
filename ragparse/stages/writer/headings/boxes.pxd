cimport cython
from ragparse.core cimport kinds, limits, native
from ragparse.core.blocks cimport Box
from ragparse.core.characters cimport Index

@cython.final
@cython.no_gc
cdef class Boxes:
    cdef int count, made, asides
    cdef Index headings
    cdef Box innermost
    cdef int[limits.BOX_DEPTH] depths, kinds
    cdef Index[limits.BOX_DEPTH] others

    cdef inline void open(self, int kind, int depth) noexcept
    @cython.locals(box=Box)
    cdef void close(self, int depth, Index number) noexcept
    cdef Box of_heading(self, Index number)
