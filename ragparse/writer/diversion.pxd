cimport cython
from ragparse cimport limits
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html.tag cimport Tag
from ragparse.writer cimport roles
from ragparse.writer.captures cimport Capture
from ragparse.writer.code cimport Code
from ragparse.writer.flow cimport Flow

cdef Index LABEL_SIZE

@cython.final
cdef class Diversion:
    cdef Flow flow
    cdef Code code
    cdef Capture capture
    cdef int role, depth

    cdef begin(self, int role, Tag tag, int depth)
    cdef bint _is_formula(self) noexcept
    cdef bint takes(self, int role) except -1
    cdef close(self, int role, int depth)
    cdef Index text(self, Buffer source, Index start, Index end) except -1
    cdef end(self)
