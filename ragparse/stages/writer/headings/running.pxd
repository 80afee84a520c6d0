cimport cython
from ragparse.core cimport limits
from ragparse.core.blocks cimport Block
from ragparse.core.characters cimport Index
from ragparse.core.sinks cimport BlockSink
from ragparse.stages.writer.headings cimport ranks
from ragparse.stages.writer.headings.finder cimport HeadingFinder
from ragparse.stages.writer.headings.guesses cimport Guess
from ragparse.stages.writer.held cimport Held

cdef Index TOP

@cython.final
cdef class RunningHeaders(BlockSink):
    cdef HeadingFinder sink
    cdef Held held
    cdef Index sheet, line, deadline
    cdef dict seen

    @cython.locals(is_new=bint)
    cpdef add(self, Block block)
    @cython.locals(guess=Guess, first=Guess)
    cdef bint _is_new(self, Block block) except -1
    @cython.locals(block=Block)
    cdef _release(self)
    cpdef finish(self)
