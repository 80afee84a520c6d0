cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport names
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.stages.formats.markdown cimport constructs, javascript
from ragparse.stages.formats.markdown.cursor cimport Cursor

cdef int CERTAIN, BLOCK, VOID, SWALLOWING
cdef NameTable TRAITS

@cython.final
cdef class Elements:
    cdef Cursor cursor
    cdef set opened
    cdef list tab_labels
    cdef str language
    cdef bint in_link

    @cython.locals(key=Key, byte=int, has_lower=bint, is_closing=bint, is_component=bint, start=Index, name_end=Index, end=Index)
    cdef Index read(self, Index at) except -1
    cdef bint _starts_address(self) noexcept
    @cython.locals(end=Index, is_link=bint)
    cdef Index _other(self, Index at, int following) except -1
    @cython.locals(is_alone=bint, has_attributes=bint, is_tag=bint)
    cdef bint _is_tag(self, Index at, Index start, Index name_end, Index end, Key key, int traits) except -1
    cdef bint _is_closed(self, Index start, Index name_end, Index end, bint in_paragraph) except -1
    @cython.locals(closes_itself=bint, is_first=bint, is_last=bint)
    cdef Index _component(self, Index start, Index name_end, Index end, bint is_closing) except -1
    @cython.locals(closes_itself=bint, is_first=bint, is_closing=bint, is_alone=bint, holds_markdown=bint, closing=Index)
    cdef Index _html(self, Index at, Index start, Index name_end, Index end, int traits) except -1

cdef write_shown(Cursor cursor, str label, str text)
