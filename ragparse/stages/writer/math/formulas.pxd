from ragparse.core cimport escaping, limits
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.capture cimport Capture
from ragparse.stages.writer.conventions cimport lookup, meanings
from ragparse.stages.writer.conventions.lookup cimport Finder
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.inline cimport spans

cdef Finder DISPLAY

cdef class Formula(Capture):
    cdef bint is_source, display
    cdef str annotation, alternative, converted
    cdef list nodes

    cpdef int open(self, Tag tag, int depth) except -1
    cpdef close(self, int role, int depth)
    cpdef write(self, Flow flow)
