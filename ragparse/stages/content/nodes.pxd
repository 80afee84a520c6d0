cimport cython
from ragparse.core.markup cimport tags
from ragparse.stages.content cimport regions

cdef unsigned char[tags.COUNT] REGIONS

@cython.final
@cython.no_gc
@cython.freelist(64)
cdef class Node:
    cdef readonly Node parent
    cdef readonly list words
    cdef readonly int region, scale
    cdef bint is_note
    cdef int depth, tag, path, kind, score, window, row, size, link_size, prose, count, first, last, density
    cdef int latest_child, level, series, series_count, series_prose, inherited, lowest, highest, group, outer, main

    cdef inline void enter(self, int window, int row, int first) noexcept

@cython.locals(node=Node)
cdef Node new_node(Node parent, int depth, int tag)
