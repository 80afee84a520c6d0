cimport cython
from ragparse cimport limits
from ragparse.blocks cimport Page
from ragparse.html cimport attributes
from ragparse.html.tag cimport Tag

cdef dict RANKS

@cython.final
cdef class PageReader:
    cdef readonly Page snapshot
    cdef readonly dict found
    cdef dict ranks
    cdef bint has_frontmatter
    cdef str title
    cdef readonly list structured_data

    cpdef offer(self, str source, str text)
    cdef _publish(self)
    @cython.locals(attribute=int, source=str, is_trusted=bint)
    cdef read_meta(self, Tag tag)
    cdef read_language(self, str language)
    cdef read_canonical(self, str url)
    cdef read_title(self, str text)
    cdef read_structured_data(self, bytes text)
