cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Index
from ragparse.stages.formats.markdown cimport constructs, elements, formulas, javascript, states
from ragparse.stages.formats.markdown.cursor cimport Cursor
from ragparse.stages.formats.markdown.elements cimport Elements

cdef Index ATTRIBUTES_SIZE

@cython.final
cdef class Templates:
    cdef Cursor cursor
    cdef Elements components
    cdef bint is_raw
    cdef str line_id

    @cython.locals(end=Index)
    cdef Index read(self, Index at) except -1
    @cython.locals(end=Index, is_alone=bint, is_closing=bint, is_in_sentence=bint, is_bare=bint, name=str)
    cdef Index _tag(self, Index start, bytes closing) except -2
    @cython.locals(stop=Index)
    cdef Index _past_comment(self, Index at) noexcept
    @cython.locals(word=bytes)
    cdef _open_code(self, str name, str language, Index at, bint is_liquid)
    @cython.locals(stop=Index, is_in_address=bint)
    cdef Index _output(self, Index at) except -2
    cdef Index _script_end(self, Index at) noexcept
    @cython.locals(comment=str)
    cdef Index _comment(self, Index at) except -2
    cdef Index _string(self, Index at) except -2
    @cython.locals(is_marked=bint)
    cdef Index _attributes(self, Index at) except -2
    cdef _unwrap_span(self)
    cdef Index _role(self, Index at, Index stop) except -2

cdef write_id(Cursor cursor, str id)
