cimport cython
from ragparse cimport kinds
from ragparse.blocks cimport Block, BlockSink, Frame
from ragparse.characters cimport Index
from ragparse.content cimport trees, verdicts
from ragparse.content.features cimport Features
from ragparse.content.trees cimport Scorer
from ragparse.content.window cimport Entry, Window

cdef double[256] CHANCES

cdef class ContentFilter(BlockSink):
    cdef BlockSink sink
    cdef object on_window
    cdef Window window
    cdef Scorer scorer
    cdef Frame last_frame
    cdef bint passes_dropped, last_is_kept

    cpdef add(self, Block block)
    cpdef finish(self)
    @cython.locals(entry=Entry, first=Index, count=Index)
    cdef inline _judge(self)
    cdef inline _pass_on(self, Block block, bint is_kept)
