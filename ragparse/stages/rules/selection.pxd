from ragparse.core cimport replies
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.sinks cimport ElementSink, Relay
from ragparse.stages.rules.matched cimport Matched
from ragparse.stages.rules.matcher cimport Matcher

cdef class Selection(Relay):
    cdef Matched matched
    cdef Matcher matcher
    cdef list include_steps, rules
    cdef bint is_passing, is_content
    cdef int included_depth, included_role

    cpdef int open(self, Tag tag, int depth) except -1
    cdef inline int _open_outside(self, Tag tag, int depth) except -1
    cdef inline int _include(self, Tag tag, int depth, bint is_content) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
