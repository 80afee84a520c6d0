from ragparse.core cimport replies
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.sinks cimport ElementSink, Relay
from ragparse.stages.rules.matched cimport Matched

cdef class Actions(Relay):
    cdef Matched matched
    cdef dict end_tags
    cdef object gatherer
    cdef int kept_depth, preformatted_depth

    cpdef int open(self, Tag tag, int depth) except -1
    cdef inline int _apply(self, Tag tag, int depth, rule) except -1
    cdef inline int _keep(self, Tag tag, int depth, bint is_block) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef insert(self, str markdown, bint as_block)
