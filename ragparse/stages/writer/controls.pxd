cimport cython
from ragparse.core cimport characters
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.conventions cimport lookup, meanings
from ragparse.stages.writer.conventions.lookup cimport Finder
from ragparse.stages.writer.flow cimport Flow

cdef Index LABEL_SIZE
cdef Finder PERMALINKS, HEADING_LINKS

cdef bint may_be_permalink(Tag tag, bint at_heading) noexcept

@cython.final
cdef class HeldControl:
    cdef Flow flow
    cdef Buffer text
    cdef int role, depth

    cdef void hold(self, int role, int depth) noexcept
    cdef inline write(self, Buffer source, Index start, Index end)
    cdef add(self, Data data, Index start, Index end)
    cdef release(self)
    cdef bint finish(self) except -1
