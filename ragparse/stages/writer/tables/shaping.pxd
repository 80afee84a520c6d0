cimport cython
from ragparse.core.blocks cimport Block
from ragparse.stages.writer.tables cimport cells
from ragparse.stages.writer.tables.cells cimport Cell, Row

@cython.locals(cell=Cell, block=Block)
cdef Block first_block(Row row)
@cython.locals(row=Row, part=int)
cdef order_parts(list rows)
@cython.locals(top=Row, row=Row, cell=Cell)
cdef bint has_empty_column(list rows) except -1
