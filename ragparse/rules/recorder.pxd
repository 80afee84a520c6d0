from ragparse cimport limits
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html.sinks cimport Relay
from ragparse.html.tag cimport Tag
from ragparse.writer cimport roles
from ragparse.writer.classifier cimport Classifier

cdef class Recorder(Relay):
    cdef Classifier classifier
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
