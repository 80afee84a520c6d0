cimport cython
from ragparse.core cimport codes, escaping, kinds
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.chunker cimport boundaries
from ragparse.stages.chunker.draft cimport Draft
from ragparse.stages.chunker.placed cimport PlacedBlock
from ragparse.stages.chunker.ruler cimport Ruler

@cython.final
cdef class Overlap:
    cdef Buffer text
    cdef list blocks
    cdef Draft draft
    cdef Ruler ruler
    cdef Index size

    @cython.locals(block=PlacedBlock)
    cdef Index start(self) except -1
    cdef Index _word_start(self, Index at, Index lowest) noexcept
    cdef Index _correct(self, Index start, Index lowest) except -1
    cdef Index shortened(self, Index needed_end) except -1
