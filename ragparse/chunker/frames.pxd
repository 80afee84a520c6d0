cimport cython
from ragparse cimport characters, codes, kinds
from ragparse.blocks cimport Block
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.chunker.draft cimport Draft
from ragparse.chunker.ruler cimport Ruler

cdef Index CODE_INDENT

@cython.final
cdef class Frames:
    cdef Buffer text, scratch
    cdef Ruler ruler

    cdef bytes _prefix(self, Block block, bint reopening)
    cdef bytes _opening(self, Block block)
    cdef bytes closing(self, Block block, Index room)
    @cython.locals(starts_line=bint, is_indented=bint)
    cdef reopen(self, Block block, Draft draft)
    @cython.locals(column=Index)
    cdef reenter(self, Block block, Draft draft)
    cdef bint _carries_header(self, Block row, Index room) except -1
    cdef bint has_header(self, Block row, Index room) except -1
