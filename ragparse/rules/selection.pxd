from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html cimport attributes, tags
from ragparse.html.sinks cimport Relay
from ragparse.html.tag cimport Tag
from ragparse.rules.matcher cimport Matcher
from ragparse.writer cimport roles

cdef class Selection(Relay):
    cdef Matcher matcher
    cdef list include_steps, rules
    cdef bint is_passing, is_content
    cdef int included_depth, included_role

    cpdef int open(self, Tag tag, int depth) except -1
    cdef inline int _open_outside(self, Tag tag, int depth) except -1
    cdef inline int _include(self, Tag tag, int depth, bint is_content) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
