from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html cimport elements, tags
from ragparse.html.sinks cimport Relay
from ragparse.html.tag cimport Tag
from ragparse.writer cimport classifier, roles

cdef class Actions(Relay):
    cdef dict end_tags
    cdef object gatherer
    cdef int kept_depth, preformatted_depth

    cpdef int open(self, Tag tag, int depth) except -1
    cdef inline int _apply(self, Tag tag, int depth, rule) except -1
    cdef inline int _keep(self, Tag tag, int depth, bint is_block) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef insert(self, str markdown, bint as_block)
