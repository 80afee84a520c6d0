cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Index
from ragparse.stages.formats.markdown cimport constructs
from ragparse.stages.formats.markdown.cursor cimport Cursor

@cython.locals(end=Index, has_code=bint)
cdef Index read_dollars(Cursor cursor, Index at) except -1
@cython.locals(is_display=bint)
cdef Index read_brackets(Cursor cursor, Index at) except -1
@cython.locals(has_sign=bint, has_operand=bint)
cdef bint _is_tex(Cursor cursor, Index at, Index end, bint is_display) noexcept
@cython.locals(is_quoted=bint)
cdef write(Cursor cursor, Index start, Index end, bint is_display)
@cython.locals(at=Index)
cdef str _without_comment(str line, Index count)
