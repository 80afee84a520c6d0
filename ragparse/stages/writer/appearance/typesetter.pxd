cimport cython
from ragparse.core cimport characters, codes, limits, native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.writer.appearance cimport looks
from ragparse.stages.writer.controls cimport HeldControl
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.inline.run cimport Run

cdef Index SYMBOLS_SIZE

@cython.final
cdef class Typesetter:
    cdef Flow flow
    cdef Run run
    cdef HeldControl control
    cdef Buffer held
    cdef int count
    cdef short[limits.STACK_SIZE] depths
    cdef int[limits.STACK_SIZE] outer

    cdef inline void open(self, int look, int depth) noexcept
    cdef inline void close(self, int depth) noexcept
    @cython.locals(stop=Index)
    cdef text(self, Buffer source, Index start, Index end)
    cdef _hold(self, Buffer source, Index start, Index end)
    cdef flush(self)
