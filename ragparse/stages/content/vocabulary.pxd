cimport cython
from ragparse.core cimport codes
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport names
from ragparse.core.markup.names cimport Key, NameTable

cdef Index SHORTEST, LONGEST
cdef unsigned char[256] LETTERS

@cython.final
cdef class Vocabulary:
    cdef NameTable weights
    cdef public bint records

    @cython.locals(key=Key, total=int)
    cdef int score(self, Data data, Index at, Index end, list seen) except? -1
