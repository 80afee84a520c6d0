cimport cython
from ragparse cimport kinds
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.content cimport columns, scales
from ragparse.content.survey cimport Node
from ragparse.content.window cimport Entry, Window

cdef Index NEAR, FAR

@cython.final
cdef class Features:
    cdef readonly Buffer matrix
    cdef readonly Index stride
    cdef Buffer ancestry
    cdef Index row
    cdef int[512] path_size, path_links, path_prose, path_count
    cdef short[16384] latest

    @cython.locals(node=Node, entry=Entry, names=int)
    cdef compute(self, Window window)
    @cython.locals(entry=Entry, twin=Entry)
    cdef _find_twins(self, list entries)
    cdef _describe_page(self, Window window)
    cdef void _fill(self, int column, int value) noexcept
    cdef inline void _set(self, int column, int value) noexcept
    cdef void _describe_block(self, Entry entry) noexcept
    @cython.locals(first=Entry, last=Entry, count=int, entries=list)
    cdef _describe_neighbours(self, Window window, Entry entry)
    @cython.locals(title=Entry)
    cdef _describe_place(self, Window window, Entry entry)
    @cython.locals(entry=Entry, prose=Index, heading=Index, headings=int)
    cdef _describe_order(self, Window window)
    cdef _describe_element(self, Window window, Node node)
    cdef void _describe_group(self, Window window, Node node, Index at) noexcept
    cdef inline int value(self, int column, Index row) noexcept

cdef int _link_share(Entry first, Entry last) noexcept
