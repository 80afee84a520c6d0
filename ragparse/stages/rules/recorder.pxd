from ragparse.core cimport limits, replies
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup.tag cimport Tag
from ragparse.core.sinks cimport ElementSink, Relay
from ragparse.stages.rules.matched cimport Matched

cdef class Recorder(Relay):
    cdef Matched matched
    cdef object convert, player
    cdef bint is_skipping
    cdef list events, held
    cdef Index size

    cpdef int open(self, Tag tag, int depth) except -1
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    cdef inline _record(self, event, Index size)
    cdef inline _play(self)
    cdef inline _call(self, Index first)
