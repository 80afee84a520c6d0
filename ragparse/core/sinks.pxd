cimport cython
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup.tag cimport Tag

cdef class ElementSink:
    cpdef int open(self, Tag tag, int depth) except -1
    cpdef int open_as(self, Tag tag, int depth, int id) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef insert(self, str markdown, bint as_block)
    cpdef finish(self)
    cpdef bint would_skip(self, Tag tag) except -1
    cpdef bint is_block(self, Tag tag) except -1
    cpdef bint is_in_prose(self) except -1
    cpdef str base_url(self)

cdef class Relay(ElementSink):
    cdef readonly ElementSink sink

    cpdef int open(self, Tag tag, int depth) except -1
    cpdef int open_as(self, Tag tag, int depth, int id) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef insert(self, str markdown, bint as_block)
    cpdef finish(self)
    cpdef bint would_skip(self, Tag tag) except -1
    cpdef bint is_block(self, Tag tag) except -1
    cpdef bint is_in_prose(self) except -1
    cpdef str base_url(self)

cdef class BlockSink:
    cpdef add(self, Block block)
    cpdef finish(self)
    cpdef resume(self)

@cython.final
@cython.no_gc
cdef class Placement:
    cdef Index start, end, body_start, body_end
    cdef int gap
    cdef bint spaced

cdef class PlacementSink:
    cdef add(self, Block block, Placement placement)
    cdef finish(self)
    cdef resume(self)
