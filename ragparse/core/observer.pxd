from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup.tag cimport Tag

cdef class Observer:
    cdef Observer following

    cdef open_box(self, Tag tag, int depth)
    cdef close_box(self, int depth)
    cdef read_id(self, Tag tag)
    cdef read_element(self, Tag tag)
    cdef read_title(self, str text)
    cdef read_canonical(self, str url)
    cdef read_structured_data(self, bytes text)
    cpdef read_frontmatter(self, dict fields)
    cdef describe(self, Block block, Buffer plain, Index link_size, Index image_size)
