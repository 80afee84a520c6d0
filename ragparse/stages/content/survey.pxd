cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, names, styles, tags
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.core.markup.tag cimport Tag
from ragparse.core.observer cimport Observer
from ragparse.stages.content cimport nodes, regions
from ragparse.stages.content.nodes cimport Node
from ragparse.stages.content.vocabulary cimport Vocabulary
from ragparse.stages.content.wording cimport Wording

cdef NameTable ARIA_REGIONS
cdef Index NAME_SIZE

@cython.locals(word=bytes)
cdef bint _is_admonition(Tag tag) except -1

cdef class Survey(Observer):
    cdef Vocabulary vocabulary
    cdef Wording wording
    cdef Node current

    cdef describe(self, Block block, Buffer plain, Index link_size, Index image_size)
    cdef open_box(self, Tag tag, int depth)
    @cython.locals(key=Key, at=Index, end=Index)
    cdef inline _read_attributes(self, Node node, Tag tag)
    cdef inline int _score(self, Node node, Tag tag, int attribute) except? -1
    cdef close_box(self, int depth)
