cimport cython
from ragparse.core cimport characters, codes, escaping, kinds
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.stages.writer.inline cimport hazards, scanning, spans
from ragparse.stages.writer.inline.run cimport Run
from ragparse.stages.writer.math cimport tex

cdef int UNKNOWN

@cython.final
@cython.no_gc
cdef class Escaper:
    cdef Run run
    cdef Buffer output
    cdef bint escapes, expects_tex, has_other_text, has_bare_opener, in_link
    cdef Index start, end

    @cython.locals(at=Index, stop=Index)
    cdef write(self, Index start, Index end)
    @cython.locals(display=bint, closing=Index)
    cdef Index _formula(self, Index unwritten, Index at) except -1
    @cython.locals(has_edge=bint)
    cdef int _neighbour(self, Index at) noexcept
    @cython.locals(is_label=bint, may_close=bint)
    cdef bint _is_hazard(self, Index at, Index stop) noexcept
    cdef bint _may_pair(self, int byte) noexcept
    cdef bint _link_opens_at(self, Index place) noexcept

cdef bint _opens_tag(Data data, Index at, Index end) noexcept
cdef bint _is_in_url(Data data, Index at) noexcept
