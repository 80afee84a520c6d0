cimport cython
from ragparse.core cimport kinds, objects
from ragparse.core.blocks cimport Block, ListedLink
from ragparse.core.sinks cimport BlockSink, ElementSink
from ragparse.stages.metadata.bylines cimport BylineFinder
from ragparse.stages.metadata.reader cimport PageReader

@cython.final
cdef class Inspector(BlockSink):
    cdef object info, frame
    cdef readonly PageReader page
    cdef BylineFinder bylines
    cdef list outline, links, code, tables

    cpdef add(self, Block block)
    cpdef finish(self)
    @cython.locals(link=ListedLink)
    cdef list _links(self, bint are_images)
