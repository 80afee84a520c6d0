cimport cython
from ragparse cimport characters, codes, kinds
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Data, Index
from ragparse.writer cimport hazards, spans, tex
from ragparse.writer cimport run as runs
from ragparse.writer.run cimport Run

cdef int UNKNOWN

@cython.final
@cython.no_gc
cdef class Escaper:
    cdef Run run
    cdef Buffer output
    cdef bint escapes, expects_tex, has_company, has_bare_opener, in_link
    cdef Index start, end

    cdef write(self, Index start, Index end)
    @cython.locals(display=bint)
    cdef Index _formula(self, Index at, Index closing) except -1
    @cython.locals(has_edge=bint)
    cdef int _neighbour(self, Index at) noexcept
    @cython.locals(is_label=bint, may_close=bint)
    cdef bint _is_hazard(self, Index at, Index stop) noexcept
    cdef bint _may_pair(self, int byte) noexcept
    cdef bint _link_opens_at(self, Index place) noexcept

cdef bint _opens_tag(Data data, Index at, Index end) noexcept
cdef bint _is_in_url(Data data, Index at) noexcept
cdef bint is_reference(Data data, Index at, Index end) noexcept
@cython.locals(is_marker=bint, starts_block=bint)
cdef Index line_hazard(Data data, Index start, Index end, bint opens_item) noexcept
cdef bint _ends_word(Data data, Index at, Index end) noexcept
@cython.locals(has_hyphen=bint)
cdef bint _is_ruling(Data data, Index start, Index end) noexcept
cdef Index heading_hazard(Data data, Index start, Index end) noexcept
