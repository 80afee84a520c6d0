cimport cython
from ragparse cimport characters, codes, kinds
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Data, Index
from ragparse.settings cimport Settings
from ragparse.writer cimport emphasis, hazards, spans, tex
from ragparse.writer.escaping cimport Escaper
from ragparse.writer.run cimport Run

cdef int UNMARKED, NUMERATOR, MARKED, BRACKETED, FRACTION_SLASH

cdef write_code_span(Buffer output, Buffer source, Index start, Index end)

@cython.final
@cython.no_gc
cdef class InlineRenderer:
    cdef Run run
    cdef Settings settings
    cdef Buffer output
    cdef Escaper escaper
    cdef unsigned char[512] forms
    cdef Index link_start, image_start

    cdef Buffer render(self, int omitted, bint has_company)
    cdef _verbatim(self, int span, Index start, Index end)
    cdef bint _would_define_link(self, Index start, Index end) noexcept
    cdef _edge(self, int span, int opening, bint opens)
    cdef _parenthesis(self, bint opens)
    cdef _delimiter(self, int span, int opening, bint opens)
    cdef _link(self, int span, int opening, bint opens)
    cdef _script(self, int span, int opening, bint opens)
    cdef bint _is_inside_word(self, int opening) noexcept

@cython.locals(after_digit=bint, is_simple=bint, is_apart=bint, is_chemical=bint, runs_on=bint, digits=Index, following=int)
cdef int _script_form(Buffer text, Index start, Index end, int span) except -1
cdef Index _count_alphanumeric(Data data, Index start, Index end) noexcept
