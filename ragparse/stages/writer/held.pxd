cimport cython
from ragparse.core cimport limits
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index

@cython.final
@cython.no_gc
cdef class Held:
    cdef Index most, link_weight
    cdef list blocks
    cdef Buffer store

    cdef Block add(self, Block block)
    cdef bint is_full(self) except -1
    cdef list take(self)
