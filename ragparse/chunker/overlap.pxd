cimport cython
from ragparse cimport codes, kinds
from ragparse.blocks cimport Block
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.chunker cimport boundaries
from ragparse.chunker.draft cimport Draft
from ragparse.chunker.ruler cimport Ruler
from ragparse.writer cimport escaping

@cython.final
cdef class Overlap:
    cdef Buffer text
    cdef list blocks
    cdef Draft draft
    cdef Ruler ruler
    cdef Index size

    @cython.locals(block=Block)
    cdef Index start(self) except -1
    cdef Index _word_start(self, Index at, Index lowest) noexcept
    cdef Index _correct(self, Index start, Index lowest) except -1
    cdef Index shortened(self, Index needed_end) except -1
