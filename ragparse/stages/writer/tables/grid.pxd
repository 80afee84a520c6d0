cimport cython
from ragparse.core cimport codes, kinds, limits, native
from ragparse.core.blocks cimport Block, Container, Frame, ListedLink, Observation
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.settings cimport Settings
from ragparse.core.sinks cimport BlockSink
from ragparse.stages.writer.tables cimport cells, columns, contents, figures, headers, shaping
from ragparse.stages.writer.tables.cells cimport Cell, Row

@cython.final
cdef class Grid:
    cdef Settings settings
    cdef BlockSink sink
    cdef Container container
    cdef bint in_grid, shows_header, has_header, has_figures
    cdef Row above, top
    cdef list covering, names, delimiters, links, observations
    cdef Index width, count
    cdef int[limits.ROW_SLOTS] ends
    cdef Block block
    cdef Frame frame
    cdef Buffer cells, line, kept

    cdef interrupt(self)
    @cython.locals(row=Row, has_signs=bint)
    cdef write(self, list rows, bint is_whole)
    @cython.locals(row=Row, cell=Cell, has_signs=bint)
    cdef bint _join_signs(self, list rows) except -1
    @cython.locals(title=Cell, block=Block, count=Index)
    cdef _find_header(self, list rows, bint is_whole)
    @cython.locals(own=Cell, slots=list, spanning=list, room=Index, extra=Index)
    cdef _place(self, Row row)
    @cython.locals(cell=Cell, previous=Cell, column=Index)
    cdef list _spanning_into(self, Row row)
    @cython.locals(cell=Cell, is_header=bint)
    cdef _write_row(self, Row row)
    @cython.locals(cell=Cell, previous=Cell, block=Block, needed=bint, keeps_lines=bint)
    cdef _gather(self, Row row, bint is_header)
    cdef bytes _cell(self, Index column)
    cdef _write_header(self, Block origin)
    @cython.locals(start=Index, end=Index)
    cdef _write_body(self, Block origin)
    @cython.locals(start=Index, end=Index, name=bytes, is_labelled=bint, has_colon=bint)
    cdef _write_record(self, list names, bint is_label)
    cdef _send(self, int kind, Block origin)

cdef _write_cell(Buffer line, bytes text)
