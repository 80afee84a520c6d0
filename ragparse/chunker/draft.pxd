cimport cython
from ragparse cimport kinds
from ragparse.blocks cimport Block
from ragparse.characters cimport Index

@cython.final
@cython.no_gc
cdef class Draft:
    cdef Index start, fresh, end, first, lead, last, room, room_alone, size
    cdef bint reenters
    cdef bytes context, reopening, closing

cdef inline bint is_heading(Block block) noexcept
