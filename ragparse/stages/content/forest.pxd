cimport cython
from ragparse.core cimport native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.content cimport shape
from ragparse.stages.content.features cimport Features

@cython.final
cdef class Forest:
    cdef Index count
    cdef unsigned char[shape.QUESTION_ROOM] columns, thresholds
    cdef short[shape.LEAF_ROOM] leaves

@cython.final
cdef class Scorer:
    cdef Buffer places
    cdef int[shape.BATCH] totals

    @cython.locals(totals=cython.p_int, leaves=cython.p_short, threshold=cython.uchar, start=Index, question=Index, row=Index, tree=Index)
    cdef score(self, Forest trees, Features features, Index first, Index count)
