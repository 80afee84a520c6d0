cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Index
from ragparse.stages.formats.markdown cimport constructs, formulas
from ragparse.stages.formats.markdown.cursor cimport Cursor
from ragparse.stages.formats.markdown.elements cimport Elements
from ragparse.stages.formats.markdown.templates cimport Templates

cdef int ALWAYS, FOR_DISPLAY
cdef unsigned char[256] STOPS
cdef Index NAME_SIZE

@cython.final
cdef class Inline:
    cdef Cursor cursor
    cdef Elements elements
    cdef Templates templates
    cdef bint in_data

    @cython.locals(wanted=int)
    cdef Index read(self, Index at, Index end) except -1
    cdef inline Index _construct(self, Index at, int byte) except -1
    @cython.locals(closing=Index, end=Index, start=Index)
    cdef Index _code(self, Index at) except -1
    @cython.locals(end=Index)
    cdef Index _colon(self, Index at) except -1
    @cython.locals(end=Index)
    cdef Index _directive(self, Index at) except -1
    @cython.locals(name=bytes, end=Index)
    cdef Index _icon_end(self, Index at) except -1
    cdef Index _data(self, Index at) except -1
    cdef Index _past_data(self, Index at, Index end) noexcept
    @cython.locals(start=Index, end=Index, address=str, before=bytes, word=bytes)
    cdef Index _bare_address(self, Index at) except -1
    cdef bint _is_link_text(self, Index at) except -1
    @cython.locals(is_double=bint, is_embedded=bint, end=Index)
    cdef Index _wiki_link(self, Index at) except -1
    @cython.locals(digits=int, is_id=bint, place=Index)
    cdef Index _block_id(self, Index at) except -1

@cython.locals(end=Index)
cdef Index past_colour(Cursor cursor, Index at) noexcept
