from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup.tag cimport Tag

cdef class TokenSink:
    cdef public bint discarding, allows_cdata

    cpdef declare_xml(self)
    cpdef int start_tag(self, Tag tag) except -1
    cpdef end_tag(self, Tag tag)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef finish(self)
