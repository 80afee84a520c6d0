cimport cython
from ragparse.core cimport limits
from ragparse.stages.formats.markdown.finishing cimport Finisher
from ragparse.stages.formats.markdown.scanner cimport Scanner

@cython.final
cdef class Renderer:
    cdef object _on_frontmatter
    cdef Scanner _scanner
    cdef Finisher _finisher
    cdef bytearray _start
    cdef bint _ends_with_return
    cdef str _definitions
    cdef list _earlier

    cdef bytes _render(self, str text)
    cdef _carry_definitions(self)
