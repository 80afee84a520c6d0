cimport cython
from ragparse.core cimport characters, codes, kinds, limits
from ragparse.core.blocks cimport Block
from ragparse.core.characters cimport Index
from ragparse.stages.writer.tables cimport cells, contents, figures
from ragparse.stages.writer.tables.cells cimport Cell, Row

cdef Index FIGURE_ROWS

@cython.locals(first=Row, second=Row)
cdef bint is_title(list rows) except -1
@cython.locals(row=Row, found=Index, has_followers=bint)
cdef Index count(list rows, bint is_whole) except -1
@cython.locals(top=Row, below=Row)
cdef bint _is_unmarked_header(list rows) except -1
@cython.locals(is_open=bint)
cdef bint _goes_on(Row above, Row row, list rows) except -1
@cython.locals(cell=Cell)
cdef bint _is_marked(Row row) except -1
@cython.locals(cell=Cell, block=Block)
cdef bint _is_bold(Row row) except -1
cdef bint _names_columns(Row row, Cell stub) except -1
cdef bint _has_groups(Row row) except -1
cdef bint _has_figure(Row row) except -1
@cython.locals(row=Row)
cdef bint has_figures(list rows) except -1
@cython.locals(cell=Cell, periods=Index)
cdef bint _heads_figures(Row row) except -1
@cython.locals(first=Block, last=Block, opens=bint)
cdef bint _is_unit(Cell cell) except -1
@cython.locals(top=Row, row=Row, cell=Cell)
cdef join(list rows, Index count)
@cython.locals(block=Block, step=Index)
cdef _remove_bold(Cell cell)
@cython.locals(dollars=Index)
cdef bint _has_markup(Block block) noexcept
