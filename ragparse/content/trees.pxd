cimport cython
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.content.features cimport Features

cdef Index BATCH

@cython.final
cdef class Trees:
    cdef Index count
    cdef unsigned char[1536] columns, thresholds
    cdef short[16384] leaves

@cython.final
cdef class Scorer:
    cdef Trees trees
    cdef Buffer places
    cdef int[256] totals

    @cython.locals(totals=cython.p_int, leaves=cython.p_short, threshold=cython.uchar, start=Index, question=Index, row=Index, tree=Index)
    cdef score(self, Features features, Index first, Index count)
