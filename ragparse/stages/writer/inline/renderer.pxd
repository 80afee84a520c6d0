cimport cython
from ragparse.core cimport characters, codes, kinds, native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.settings cimport Settings
from ragparse.stages.writer.inline cimport emphasis, hazards, spans
from ragparse.stages.writer.inline.escaper cimport Escaper
from ragparse.stages.writer.inline.run cimport Run
from ragparse.stages.writer.math cimport tex

cdef int UNMARKED, NUMERATOR, MARKED, BRACKETED, FRACTION_SLASH

cdef write_code_span(Buffer output, Buffer source, Index start, Index end)

@cython.final
@cython.no_gc
cdef class InlineRenderer:
    cdef Run run
    cdef Settings settings
    cdef Buffer output
    cdef Escaper escaper
    cdef unsigned char[spans.EDGE_ROOM] forms
    cdef Index[spans.DELIMITED] starts
    cdef Index link_start, image_start

    cdef Buffer render(self, int omitted, bint has_other_text)
    cdef _verbatim(self, int span, Index start, Index end)
    cdef bint _would_define_link(self, Index start, Index end) noexcept
    cdef _edge(self, int span, int opening, bint opens)
    cdef _parenthesis(self, bint opens)
    cdef _delimiter(self, int span, int opening, bint opens)
    cdef bint _fits(self, Index start, Index end) noexcept
    cdef _link(self, int span, int opening, bint opens)
    cdef _script(self, int span, int opening, bint opens)
    cdef bint _is_inside_word(self, int opening) noexcept

@cython.final
cdef class PlainText:
    cdef Run run
    cdef InlineRenderer renderer

    @cython.locals(encoded=bytes)
    cpdef bytes escape(self, str text)

@cython.locals(after_digit=bint, is_simple=bint, is_apart=bint, is_chemical=bint, runs_on=bint, is_enclosed=bint, digits=Index, following=int)
cdef int _script_form(Buffer text, Index start, Index end, int span) except -1
cdef Index _count_alphanumeric(Data data, Index start, Index end) noexcept
