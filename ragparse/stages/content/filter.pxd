cimport cython
from ragparse.core cimport kinds
from ragparse.core.blocks cimport Block, Frame
from ragparse.core.characters cimport Index
from ragparse.core.sinks cimport BlockSink
from ragparse.stages.content cimport shape, verdicts
from ragparse.stages.content.context cimport Context
from ragparse.stages.content.features cimport Features
from ragparse.stages.content.forest cimport Forest, Scorer
from ragparse.stages.content.window cimport HeldBlock, Window

cdef unsigned char[256] CHANCES

@cython.final
cdef class ContentFilter(BlockSink):
    cdef BlockSink sink
    cdef object on_window
    cdef Window window
    cdef Forest first, second
    cdef Scorer scorer
    cdef Frame last_frame
    cdef bint passes_dropped, last_is_kept

    cpdef add(self, Block block)
    cpdef finish(self)
    @cython.locals(entry=HeldBlock, context=Context)
    cdef inline _judge(self)
    @cython.locals(entry=HeldBlock, first=Index, count=Index, entries=list)
    cdef inline _score(self, Forest trees, Features features)
    cdef inline _pass_on(self, Block block, bint is_kept)
