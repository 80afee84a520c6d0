cimport cython
from ragparse cimport characters, kinds, limits
from ragparse.blocks cimport Block, BlockSink, Container
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html cimport tags
from ragparse.settings cimport Settings
from ragparse.writer cimport cells
from ragparse.writer.cells cimport Cell, Row
from ragparse.writer.grid cimport Grid

cdef int CELL_BLOCKS, CELL_SIZE, WINDOW_SHARE

@cython.final
cdef class Table:
    cdef Settings settings
    cdef BlockSink sink
    cdef int depth, cell_depth, inner_tables
    cdef Index load, link_weight, section
    cdef Buffer store
    cdef list rows
    cdef Row row
    cdef Cell cell
    cdef int part
    cdef bint has_header
    cdef Container container
    cdef Grid grid

    cdef open(self, int depth, Container container, bint is_layout)
    cdef close(self, int depth)
    cdef bint holds_cells(self) noexcept
    cdef void open_section(self, int id) noexcept
    cdef open_row(self)
    cdef open_cell(self, Cell cell, int depth)
    cdef close_cell(self, int depth)
    cdef inline bint cell_has_text(self) except -1
    cdef add(self, Block block)
    cdef _count_load(self)
    cdef bint _is_fuller_than(self, int share) noexcept
    cdef _write(self, bint is_last)
    cdef _write_rows(self, bint is_last)
    cdef release(self)
    @cython.locals(row=Row, cell=Cell, block=Block)
    cdef _unwrap(self)
    cdef _forget(self)
    @cython.locals(row=Row, cell=Cell, block=Block, filled_rows=Index, widest=Index, filled=Index, has_structure=bint, has_bulk=bint)
    cdef bint _is_layout(self) except -1

@cython.locals(numbers=Cell, code=Cell, block=Block)
cdef bint _starts_with_gutter(Row row) except -1
