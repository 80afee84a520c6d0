cimport cython
from ragparse.core cimport limits
from ragparse.core.blocks cimport Block, Page
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.observer cimport Observer

cdef dict RANKS

cdef class PageReader(Observer):
    cdef readonly Page snapshot
    cdef readonly dict found
    cdef dict ranks
    cdef bint has_frontmatter
    cdef str title
    cdef readonly list structured_data

    cpdef offer(self, str source, str text)
    cdef inline _publish(self)
    @cython.locals(attribute=int, source=str, is_trusted=bint)
    cdef read_element(self, Tag tag)
    cdef describe(self, Block block, Index plain_size, Index link_size, Index image_size)
    cpdef read_frontmatter(self, dict fields)
    cdef read_canonical(self, str url)
    cdef read_title(self, str text)
    cdef read_structured_data(self, bytes text)
