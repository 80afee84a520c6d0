cimport cython
from ragparse cimport limits
from ragparse.blocks cimport Block, BlockSink
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index

@cython.final
@cython.no_gc
cdef class Backlog:
    cdef public Index weight

    cpdef bint is_full(self) noexcept

cdef class Valve(BlockSink):
    cdef BlockSink sink
    cdef Backlog backlog
    cdef object held
    cdef Buffer store
    cdef bint is_finishing

    cpdef add(self, Block block)
    cpdef finish(self)
    cpdef resume(self)
