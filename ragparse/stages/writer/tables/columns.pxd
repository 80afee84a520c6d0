cimport cython
from ragparse.core cimport characters
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.writer.tables cimport cells
from ragparse.stages.writer.tables.cells cimport Cell, Row

@cython.locals(row=Row, width=Index, column=Index, previous=Index)
cdef Buffer choose(list rows, bint has_signs)
@cython.locals(row=Row, at=Index)
cdef bint _is_needed(list rows, Buffer kept, Index column) except -1
@cython.locals(row=Row, is_spanned=bint)
cdef bint _are_one(list rows, Index left, Index right) except -1
@cython.locals(cell=Cell, moving=Cell, previous=Cell, column=Index, has_text=bint)
cdef apply(Buffer kept, Row row)
