cimport cython
from ragparse.core cimport blocks, characters
from ragparse.core.blocks cimport Block, Page
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, names, tags
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.core.markup.tag cimport Tag
from ragparse.core.observer cimport Observer
from ragparse.stages.metadata cimport structured, values

cdef dict RANKS
cdef tuple UNLISTED
cdef list META_NAMES
cdef NameTable META_NUMBERS

cdef class PageReader(Observer):
    cdef Page page
    cdef readonly dict found
    cdef dict ranks, unlisted
    cdef bint has_frontmatter
    cdef str title, first_heading
    cdef readonly str given_title
    cdef readonly list structured_data

    cdef _take_given(self, info)
    cdef bint wants(self, str source) except -1
    cpdef offer(self, str source, str text)
    cpdef Page snapshot(self)
    cdef read_element(self, Tag tag)
    @cython.locals(key=Key, source=str)
    cdef inline _read_meta(self, Tag tag, int attribute)
    cdef describe(self, Block block, Buffer plain, Index link_size, Index image_size)
    cpdef read_frontmatter(self, dict fields)
    cdef read_canonical(self, str url)
    cdef read_title(self, str text)
    cdef read_structured_data(self, bytes text)
