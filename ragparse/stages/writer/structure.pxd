cimport cython
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Meanings
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.lists.elements cimport Lists

@cython.final
cdef class Structure:
    cdef Flow flow
    cdef Lists lists

    @cython.locals(level=int)
    cdef int open(self, int role, Tag tag, int depth, int id, Meanings found) except -1
    cdef close(self, int role, int depth)
