cimport cython
from ragparse.core cimport kinds, native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.content cimport columns, scales, shape, siblings
from ragparse.stages.content.nodes cimport Node
from ragparse.stages.content.window cimport HeldBlock, Window

cdef Index NEAR, FAR
cdef dict PAGE_KINDS

@cython.final
cdef class Features:
    cdef readonly Buffer matrix
    cdef readonly Index stride
    cdef Buffer ancestry
    cdef Index row
    cdef int[shape.PATH_SLOTS] path_size, path_links, path_prose, path_count
    cdef int[shape.TWIN_SLOTS] latest

    @cython.locals(node=Node, entry=HeldBlock, names=int, words=int)
    cdef compute(self, Window window)
    @cython.locals(entry=HeldBlock, twin=HeldBlock)
    cdef _find_twins(self, list entries)
    cdef _describe_page(self, Window window)
    cdef void _fill(self, int column, int value) noexcept
    cdef inline void _set(self, int column, int value) noexcept
    cdef void _describe_block(self, HeldBlock entry) noexcept
    @cython.locals(first=HeldBlock, last=HeldBlock, count=int, entries=list)
    cdef _describe_neighbours(self, Window window, HeldBlock entry)
    @cython.locals(title=HeldBlock)
    cdef _describe_place(self, Window window, HeldBlock entry)
    @cython.locals(entry=HeldBlock, prose=Index, heading=Index, headings=int, words=int, links=int)
    cdef _describe_order(self, Window window)
    cdef _describe_element(self, Window window, Node node)
    cdef _describe_group(self, Window window, Node node, Index at)
    @cython.locals(first=Node, prose=int, links=int)
    cdef _describe_series(self, Window window, Node card, Index at)
    cdef inline void put(self, int column, Index row, int value) noexcept
    cdef inline int value(self, int column, Index row) noexcept

cdef int _link_share(HeldBlock first, HeldBlock last) noexcept
