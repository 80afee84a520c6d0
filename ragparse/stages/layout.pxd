cimport cython
from ragparse.core cimport characters, codes, escaping, kinds
from ragparse.core.backlog cimport Backlog
from ragparse.core.blocks cimport Block, Container, Frame
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.settings cimport Settings
from ragparse.core.sinks cimport BlockSink, Placement, PlacementSink

@cython.final
cdef class Layout(BlockSink):
    cdef Settings settings
    cdef Buffer output
    cdef PlacementSink sink
    cdef Backlog backlog
    cdef Placement placement
    cdef Container previous_container
    cdef Frame previous_frame
    cdef int previous_kind
    cdef Block unfinished
    cdef bint opens_item

    cpdef add(self, Block block)
    cdef inline _finish_previous(self)
    cpdef finish(self)
    cpdef resume(self)
    cdef inline _continue(self, Block block)
    @cython.locals(is_first=bint)
    cdef inline Index _begin(self, Block block) except -1
    @cython.locals(interrupts=bint)
    cdef inline bint _is_tight(self, Block block, Container shared, Container outer, Container inner) noexcept
    cdef inline void _choose_marker(self, Container new_list) noexcept
    cdef inline _write_markers(self, Block block)
    cdef inline _write_blank_prefix(self, Container container)
    cdef inline bint _is_setext(self, Block block) noexcept
    cdef inline _write_opening(self, Block block)
    cdef inline _end(self, Block block)
    cdef inline _break_line(self, Block block, bint is_blank)
    cdef inline _write_body(self, Block block)
    @cython.locals(is_prose=bint)
    cdef inline Index _hazard(self, Block block, Index start, Index end) noexcept

@cython.locals(part=Block)
cdef Block _last_part_for(Block block)
