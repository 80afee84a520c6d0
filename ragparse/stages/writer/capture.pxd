from ragparse.core cimport characters
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles

cdef class Capture:
    cdef readonly Buffer content
    cdef public Index room

    cpdef int open(self, Tag tag, int depth) except -1
    cpdef close(self, int role, int depth)
    cdef Index add(self, Buffer source, Index start, Index end) except -1
    cpdef str string(self)
