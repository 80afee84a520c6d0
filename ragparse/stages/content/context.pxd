cimport cython
from ragparse.core cimport kinds, native
from ragparse.core.characters cimport Index
from ragparse.stages.content cimport columns, scales, shape
from ragparse.stages.content.features cimport Features
from ragparse.stages.content.nodes cimport Node
from ragparse.stages.content.window cimport HeldBlock, Window

cdef Index NEAR, FAR, LIKELY
cdef long long CORE_SHARE

@cython.final
cdef class Context:
    cdef Window window
    cdef Features features
    cdef int total
    cdef int[shape.PATH_SLOTS] path_main

    @cython.locals(entry=HeldBlock, node=Node, core=Node, heading=int, latest=Index, row=Index)
    cdef compute(self)
    @cython.locals(group=Node, outer=Node, end=Index)
    cdef _describe(self, Index row, HeldBlock entry, Node core)
    cdef inline int _main_in(self, Index first, Index last) except -1
    @cython.locals(size=int)
    cdef inline int _mean(self, Index first, Index last) except -1
