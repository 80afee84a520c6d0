cimport cython
from ragparse cimport characters
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Data, Index
from ragparse.writer cimport roles
from ragparse.writer.flow cimport Flow

cdef Index LONGEST

@cython.final
cdef class Suspect:
    cdef Flow flow
    cdef Buffer text
    cdef int role, depth

    cdef void hold(self, int role, int depth) noexcept
    cdef add(self, Data data, Index start, Index end)
    cdef acquit(self)
    cdef bint judge(self) except -1
