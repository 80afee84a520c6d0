cimport cython
from ragparse.core cimport characters, kinds, limits
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.writer.tables cimport cells
from ragparse.stages.writer.tables.cells cimport Cell, Row

@cython.locals(cell=Cell, block=Block)
cdef Block first_block(Row row)
@cython.locals(cell=Cell, block=Block, all_headers=bint, all_bold=bint)
cdef bint is_header(Row row, bint has_followers) except -1
@cython.locals(first=Row, second=Row)
cdef bint starts_with_title(list rows) except -1
@cython.locals(row=Row, part=int)
cdef order_parts(list rows)
@cython.locals(row=Row, column=Index)
cdef drop_spanned_columns(list rows)
@cython.locals(top=Row, row=Row, cell=Cell)
cdef bint has_empty_column(list rows) except -1
@cython.locals(top=Row, second=Row, corner=Cell, row_name=Cell, cell=Cell, has_groups=bint)
cdef join_header_rows(list rows)
