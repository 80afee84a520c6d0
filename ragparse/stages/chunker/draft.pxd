cimport cython
from ragparse.core.characters cimport Index

@cython.final
@cython.no_gc
cdef class Draft:
    cdef Index start, fresh, end, first, lead, last, room, room_alone, size
    cdef bint reenters
    cdef bytes context, reopening, closing
