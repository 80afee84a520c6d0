cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index

cdef Index HEADING_SIZE
cdef unsigned char[256] IN_SLUG

@cython.locals(data=Data, at=Index, size=Index)
cdef bytes _unescape_shortcodes(bytes page)

@cython.final
cdef class Finisher:
    cdef bint for_display
    cdef object published
    cdef dict slugs
    cdef Buffer output, text

    @cython.locals(data=Data, at=Index, start=Index)
    cpdef bytes finish(self, bytes page)
    @cython.locals(data=Data, is_plain=bint, explicit=str, end=Index, stop=Index)
    cdef Index _heading(self, bytes page, Index at) except -1
    @cython.locals(size=Index)
    cdef str _slug(self, bint is_plain)
    @cython.locals(count=Index)
    cdef str _unique(self, str base)
    @cython.locals(end=Index)
    cdef Index _link(self, bytes page, Index at) except -1
    @cython.locals(end=Index)
    cdef Index _footnote(self, bytes page, Index at) except -1
