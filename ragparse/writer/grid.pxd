cimport cython
from ragparse cimport codes, kinds, limits
from ragparse.blocks cimport Block, BlockSink, Container, Frame
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.settings cimport Settings
from ragparse.writer cimport shaping
from ragparse.writer.cells cimport Cell, Row

@cython.final
cdef class Grid:
    cdef Settings settings
    cdef BlockSink sink
    cdef Container container
    cdef bint in_grid, shows_header
    cdef Row above
    cdef list names, delimiters, ends, links
    cdef Index width, plain_size, link_size
    cdef Frame frame
    cdef Buffer cells, line

    cdef interrupt(self)
    @cython.locals(row=Row, cell=Cell, block=Block, index=Index)
    cdef write(self, list rows, bint is_whole)
    @cython.locals(cell=Cell, own=Cell, previous=Cell, above=list, slots=list, spanning=list)
    cdef _place(self, Row row)
    @cython.locals(cell=Cell, is_header=bint)
    cdef _write_row(self, Row row, bint has_followers)
    @cython.locals(cell=Cell, previous=Cell, block=Block, needed=bint)
    cdef _gather(self, Row row, bint is_header)
    cdef bytes _cell(self, Index column)
    cdef _write_header(self, Block origin)
    @cython.locals(start=Index, end=Index)
    cdef _write_body(self, Block origin)
    @cython.locals(start=Index, end=Index, name=bytes, is_labelled=bint, has_colon=bint)
    cdef _write_record(self, list names, bint is_label)
    cdef _send(self, int kind, Block origin)
