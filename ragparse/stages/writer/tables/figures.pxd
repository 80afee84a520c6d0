cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.stages.writer.tables cimport cells, contents
from ragparse.stages.writer.tables.cells cimport Cell, Row

cdef Index FIGURE_SIZE, SIGN_SIZE
cdef dict SIGNS

cdef Index bare_start(Block block) noexcept
cdef Index bare_end(Block block) noexcept
@cython.locals(block=Block, digits=int)
cdef int content_of(Cell cell) except -1
cdef bint _is_year(Data data, Index at, Index end) noexcept
@cython.locals(block=Block, at=Index)
cdef bint names_period(Cell cell) except -1
@cython.locals(cell=Cell, before=Cell, previous=Index, column=Index, has_signs=bint)
cdef bint join_signs(Row row, Row top, Buffer store) except -1
@cython.locals(cell=Cell, last=int, before=int)
cdef _turn_currencies(Row row)
@cython.locals(block=Block, is_amount=bint)
cdef bint _is_short_text(Cell cell) except -1
cdef inline bint _is_amount(Cell cell) noexcept
@cython.locals(block=Block)
cdef bint _ends_in_figure(Cell cell) except -1
@cython.locals(one=Cell, other=Cell)
cdef bint _are_named_apart(Row top, Index left, Index right) except -1
@cython.locals(block=Block, mark=Block, step=int, has_reached=bint)
cdef bint _join(Row row, Index column, Cell sign, Cell figure, Buffer store) except -1
