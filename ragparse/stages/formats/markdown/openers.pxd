cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Index
from ragparse.stages.formats.markdown cimport constructs, elements, javascript, states
from ragparse.stages.formats.markdown.cursor cimport Cursor

cdef unsigned char[256] MAY_OPEN
cdef list RAW_BLOCKS

@cython.final
cdef class Openers:
    cdef Cursor cursor
    cdef int state, mark
    cdef Index length
    cdef bytes closing, opening
    cdef list directives
    cdef bint expects_options, has_blocks
    cdef str next_id

    @cython.locals(stop=Index, expects_options=bint)
    cdef Index read(self, Index at, Index end) except -1
    @cython.locals(is_marked=bint)
    cdef Index past_option(self, Index at, Index end) except -1
    cdef bint _show_option(self, Index at, Index end) except -1
    @cython.locals(stop=Index)
    cdef Index _past_yaml(self, Index at) except -1
    @cython.locals(stop=Index, may_be_directive=bint)
    cdef Index _fence(self, Index at, Index run, Index end) except -1
    cdef open_code(self, int mark, Index length, bytes fence, bytes info)
    @cython.locals(stop=Index, is_mdx=bint)
    cdef Index _directive(self, Index at, Index run, Index end) except -1
    cdef Index _option_after(self, Index at) except -1
    @cython.locals(start=Index, stop=Index)
    cdef Index _block(self, Index at, Index run, Index end) except -1
    cdef Index _admonition(self, Index at, Index end) except -1
    @cython.locals(start=Index, stop=Index)
    cdef Index _grid(self, Index at, Index end) except -1
    @cython.locals(opening=bytes, closing=bytes, is_open=bint)
    cdef Index _raw_html(self, Index at) except -1
    cdef Index _module(self, Index at, Index end) except -1
    @cython.locals(start=bytes)
    cdef Index _bracket(self, Index at, Index end) except -1
