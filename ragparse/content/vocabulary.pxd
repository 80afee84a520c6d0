cimport cython
from ragparse cimport codes
from ragparse.characters cimport Data, Index
from ragparse.html cimport names
from ragparse.html.names cimport Key

cdef Index SHORTEST, LONGEST
cdef unsigned char[256] LETTERS

@cython.final
cdef class Vocabulary:
    cdef Key[8192] keys
    cdef short[8192] weights
    cdef public bint records

    cdef int _slot(self, Key key) noexcept
    cdef int weight(self, Key key) noexcept
    @cython.locals(key=Key, total=int)
    cdef int score(self, Data data, Index at, Index end, list seen) except? -1
