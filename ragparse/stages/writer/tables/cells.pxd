cimport cython
from ragparse.core cimport characters, codes, kinds
from ragparse.core.blocks cimport Block, Container
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, properties, styles
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Finder
from ragparse.stages.writer.inline cimport renderer
from ragparse.stages.writer.tables cimport contents

cdef int HEAD, BODY, FOOT
cdef list NO_BLOCKS
cdef Finder HEADERS

@cython.final
@cython.no_gc
cdef class Row:
    cdef Index section
    cdef readonly int part
    cdef list cells, slots
    cdef bint has_spans

@cython.locals(row=Row)
cdef Row new_row(Index section, int part)

@cython.final
@cython.no_gc
@cython.freelist(256)
cdef class Cell:
    cdef bint is_header, is_spanning, is_written
    cdef int column_span, rows_left, content
    cdef bytes delimiter, mirror
    cdef list blocks

    cdef inline hold(self, Block block)
    @cython.locals(block=Block)
    cdef write(self, Buffer output, Container table, bint markdown, bint in_grid, bint keeps_lines)

@cython.locals(cell=Cell)
cdef Cell read_cell(Tag tag)
@cython.locals(cell=Cell)
cdef inline Cell filled_at(Row row, Index column)
@cython.locals(cell=Cell)
cdef Cell stacked(Cell upper, Cell lower)
cdef bytes _delimiter(Tag tag)
@cython.locals(pipe=Index)
cdef _write_lines(Buffer output, Block block, bint markdown, bint in_grid, bytes line_break)
