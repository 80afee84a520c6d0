cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Data, Index
from ragparse.stages.formats.markdown cimport inline, states, templates
from ragparse.stages.formats.markdown.cursor cimport Cursor
from ragparse.stages.formats.markdown.inline cimport Inline
from ragparse.stages.formats.markdown.margins cimport Margins
from ragparse.stages.formats.markdown.openers cimport Openers

cdef Index CREDIT, CELL_WEIGHT, LINE_WEIGHT

@cython.final
cdef class Scanner:
    cdef Cursor cursor
    cdef Margins margins
    cdef Openers openers
    cdef Inline content
    cdef Index window, position, previous_start, columns, padding
    cdef int code_base, code_quotes
    cdef bint in_line, follows_blank, is_html
    cdef bytes table_head
    cdef list windows, definitions

    @cython.locals(limit=Index, end=Index)
    cpdef list feed(self, bytes piece, bint final)
    cdef inline Index _step(self, Index at) except -1
    @cython.locals(is_blank=bint)
    cdef inline Index _begin_line(self, Index at, Index end) except -1
    @cython.locals(is_last=bint, is_near=bint)
    cdef inline Index _code_line(self, Index at, Index end) except -1
    @cython.locals(escape=Index)
    cdef inline Index _copy_code(self, Index at, Index end) except -1
    @cython.locals(is_blank=bint, is_prose=bint)
    cdef inline _end_line(self)
    cdef inline bint _is_heading(self, Index at) noexcept
    cdef _give_id_to_heading(self)
    cdef inline _note_prose(self)
    @cython.locals(is_item=bint)
    cdef _consider_cut(self, Index at)
    @cython.locals(end=Index)
    cdef _cut_inside(self)
    cdef _cut(self, bint goes_on_as_html)

@cython.locals(pipes=Index)
cdef Index _count_columns(Data data, Index at, Index end) noexcept
