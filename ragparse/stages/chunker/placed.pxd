cimport cython
from ragparse.core cimport kinds
from ragparse.core.blocks cimport Block, Container, Frame, Page, Section
from ragparse.core.characters cimport Index
from ragparse.core.sinks cimport Placement

@cython.final
@cython.no_gc
@cython.freelist(512)
cdef class PlacedBlock:
    cdef int kind, level, split_level
    cdef str title, anchor
    cdef Frame frame
    cdef Container container
    cdef Page page
    cdef Section section
    cdef bint unfinished, multiline, spaced, opens_section, leads
    cdef Index start, end, body_start, body_end

    cdef inline bint is_heading(self) noexcept
    cdef void extend(self, Block part, Placement placement) noexcept
    cdef inline void shift(self, Index count) noexcept

@cython.locals(placed=PlacedBlock)
cdef PlacedBlock place(Block block, Placement placement)
