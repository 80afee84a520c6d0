cimport cython

@cython.final
cdef class Matched:
    cdef public list rules
