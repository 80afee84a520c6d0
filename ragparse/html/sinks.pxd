from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html.tag cimport Tag

cdef class TokenSink:
    cdef public bint discarding, allows_cdata

    cpdef declare_xml(self)
    cpdef int start_tag(self, Tag tag) except -1
    cpdef end_tag(self, Tag tag)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef finish(self)

cdef class ElementSink:
    cpdef int open(self, Tag tag, int depth) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef insert(self, str markdown, bint as_block)
    cpdef finish(self)

cdef class Relay(ElementSink):
    cdef readonly ElementSink sink

    cpdef int open(self, Tag tag, int depth) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef insert(self, str markdown, bint as_block)
    cpdef finish(self)
