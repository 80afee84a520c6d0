cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index

@cython.final
@cython.no_gc
cdef class Cursor:
    cdef Buffer source, output
    cdef bint is_mdx, for_display, in_paragraph, in_html, opens_body, is_dropped
    cdef Index credit, line_start, content_start
    cdef bytes code_end

    cdef inline Index horizon(self, Index at) noexcept
    cdef inline void spend(self, Index count) noexcept
    @cython.locals(letters=Data, found=Index)
    cdef Index find(self, Index at, bytes word, bint in_paragraph) noexcept
    cdef bint _ends_paragraph(self, Index at) noexcept
    cdef inline int byte(self, Index at) noexcept
    cdef inline bint has(self, Index at, bytes word) noexcept
    cdef inline Index skip_spaces(self, Index at) noexcept
    cdef inline bint ends_line(self, Index at) noexcept
    cdef str text(self, Index start, Index end)
    cdef inline Index copy(self, Index start, Index end) except -1
    cdef inline bint is_at_start(self) noexcept
    cdef inline int last_byte(self) noexcept
    cdef new_line(self)
    cdef separate(self)
    cdef write_label(self, str label)
    cdef write_lines(self, str text)
