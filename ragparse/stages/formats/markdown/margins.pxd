cimport cython
from ragparse.core cimport characters, codes, limits, native
from ragparse.core.characters cimport Index
from ragparse.stages.formats.markdown.cursor cimport Cursor

cdef int CODE_INDENT

@cython.final
cdef class Margins:
    cdef Cursor cursor
    cdef int items, bodies, tag_indent, indent, column, base, quotes
    cdef bint starts_item
    cdef int[limits.MARKDOWN_DEPTH] item_columns, least, shifts

    @cython.locals(shift=int)
    cdef Index read(self, Index at, bint in_code, int most_quotes) except -1
    @cython.locals(byte=int)
    cdef inline Index _past_spaces(self, Index at) noexcept
    @cython.locals(shift=int)
    cdef inline _follow_bodies(self)
    cdef inline Index _past_quotes(self, Index at, int most) noexcept
    @cython.locals(passed=int, size=int, is_quote=bint)
    cdef Index _past_markers(self, Index at) noexcept
    @cython.locals(end=Index, is_marker=bint)
    cdef inline int _marker_size(self, Index at) noexcept
    cdef inline bint is_indented(self) noexcept
