cimport cython
from ragparse.core cimport characters, codes, kinds
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.chunker.draft cimport Draft
from ragparse.stages.chunker.placed cimport PlacedBlock
from ragparse.stages.chunker.ruler cimport Ruler

cdef Index CODE_INDENT

@cython.final
cdef class Frames:
    cdef Buffer text, scratch
    cdef Ruler ruler

    cdef bytes _prefix(self, PlacedBlock block, bint reopening)
    cdef bytes _opening(self, PlacedBlock block)
    cdef bytes closing(self, PlacedBlock block, Index room)
    @cython.locals(starts_line=bint, is_indented=bint)
    cdef reopen(self, PlacedBlock block, Draft draft)
    @cython.locals(column=Index)
    cdef reenter(self, PlacedBlock block, Draft draft)
    cdef bint _carries_header(self, PlacedBlock row, Index room) except -1
    cdef bint has_header(self, PlacedBlock row, Index room) except -1
