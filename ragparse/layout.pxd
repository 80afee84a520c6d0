cimport cython
from ragparse cimport characters, codes, kinds
from ragparse.backlog cimport Backlog
from ragparse.blocks cimport Block, BlockSink, Container
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.settings cimport Settings
from ragparse.writer cimport escaping

cdef class Layout(BlockSink):
    cdef Settings settings
    cdef Buffer output
    cdef BlockSink sink
    cdef Backlog backlog
    cdef Block previous
    cdef bint opens_item

    cpdef add(self, Block block)
    cdef inline _finish_previous(self)
    cpdef finish(self)
    cpdef resume(self)
    cdef inline _continue(self, Block block)
    cdef inline Index _begin(self, Block block) except -1
    @cython.locals(interrupts=bint)
    cdef inline bint _is_tight(self, Block block, Block previous, Container shared, Container outer, Container inner) noexcept
    cdef inline void _choose_marker(self, Container new_list) noexcept
    cdef inline _write_markers(self, Block block)
    cdef inline _write_blank_prefix(self, Container container)
    cdef inline bint _is_setext(self, Block block) noexcept
    cdef inline _write_opening(self, Block block)
    cdef inline _end(self, Block block)
    cdef inline _break_line(self, Block block, bint is_blank)
    cdef inline _write_body(self, Block block)
    cdef inline Index _hazard(self, Block block, Index start, Index end) noexcept
