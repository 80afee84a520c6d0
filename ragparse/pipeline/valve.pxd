cimport cython
from ragparse.core.backlog cimport Backlog
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.sinks cimport BlockSink

@cython.final
cdef class Valve(BlockSink):
    cdef BlockSink sink
    cdef Backlog backlog
    cdef object held
    cdef Buffer store
    cdef bint is_finishing

    cpdef add(self, Block block)
    cpdef finish(self)
    cpdef resume(self)
