cimport cython
from ragparse.core cimport kinds, limits
from ragparse.core.blocks cimport Block, Container
from ragparse.core.characters cimport Index
from ragparse.stages.writer.headings.guesses cimport Guess
from ragparse.stages.writer.tables cimport contents, figures
from ragparse.stages.writer.tables.cells cimport Cell, Row

cdef Index MARKER_SIZE

@cython.locals(cell=Cell, text=Cell, block=Block, first=Block)
cdef marker_of(Row row)
@cython.locals(cell=Cell, text=Cell, block=Block, title=Block, guess=Guess)
cdef bint is_heading(Row row) except -1
@cython.locals(cell=Cell)
cdef list _filled(Row row)

@cython.final
@cython.no_gc
cdef class Indents:
    cdef str star
    cdef Container owner
    cdef Index next_number

    @cython.locals(cell=Cell, text=Cell, first=Block, last=Block, block=Block, number=int)
    cdef list as_item(self, Row row)
