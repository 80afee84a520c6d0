cimport cython
from ragparse.core cimport characters, kinds, limits
from ragparse.core.blocks cimport Block, Container
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.settings cimport Settings
from ragparse.core.sinks cimport BlockSink
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Finder
from ragparse.stages.writer.tables cimport cells, indents, shaping
from ragparse.stages.writer.tables.cells cimport Cell, Row
from ragparse.stages.writer.tables.grid cimport Grid
from ragparse.stages.writer.tables.indents cimport Indents

cdef int CELL_BLOCKS, CELL_SIZE, WINDOW_DIVISOR
cdef Finder LAYOUT

@cython.final
cdef class HeldTable:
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
    cdef Indents indents

    cdef int open_part(self, int role, Tag tag, int depth, Container container) except -1
    cdef close_part(self, int role, int depth)
    cdef _open(self, int depth, Container container, bint is_layout)
    cdef _close(self, int depth)
    cdef void _open_section(self, int id) noexcept
    cdef _open_row(self)
    cdef _open_cell(self, Cell cell, int depth)
    cdef inline bint cell_has_text(self) except -1
    cdef bint may_be_layout(self) except -1
    cdef inline add(self, Block block)
    cdef inline _count_load(self)
    cdef inline bint _is_fuller_than(self, int share) noexcept
    cdef _overflow(self)
    cdef _write(self, bint is_last)
    cdef _write_rows(self, bint is_last)
    cdef release(self)
    @cython.locals(row=Row, cell=Cell, block=Block, item=list)
    cdef _unwrap(self)
    cdef _forget(self)
    @cython.locals(row=Row, cell=Cell, block=Block, filled_rows=Index, widest=Index, filled=Index, has_structure=bint, has_bulk=bint)
    cdef bint _is_layout(self) except -1
    @cython.locals(row=Row, count=Index, is_alone=bint)
    cdef bint _only_indents(self) except -1

@cython.locals(numbers=Cell, code=Cell, block=Block)
cdef bint _starts_with_gutter(Row row) except -1
