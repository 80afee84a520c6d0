cimport cython
from ragparse.core.blocks cimport Block, Observation
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, names, styles, tags
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.core.markup.tag cimport Tag
from ragparse.core.observer cimport Observer
from ragparse.stages.content cimport regions
from ragparse.stages.content.vocabulary cimport Vocabulary

cdef unsigned char[tags.COUNT] REGIONS
cdef NameTable ARIA_REGIONS
cdef Index NAME_SIZE

@cython.final
@cython.no_gc
@cython.freelist(64)
cdef class Node:
    cdef readonly Node parent
    cdef readonly list words
    cdef readonly int region, scale
    cdef int inherited, id_score
    cdef bint is_note, is_suspect
    cdef int depth, path, score, window, row, size, link_size, prose, count, first, last, density, lowest, highest

@cython.no_gc
cdef class Sighting(Observation):
    cdef Node node
    cdef Index plain_size, link_size, image_size

    @cython.locals(row=Sighting, part=Sighting)
    cdef Observation joined(self, list parts)

@cython.locals(sighting=Sighting)
cdef Sighting _sighting(Node node, Index plain_size, Index link_size, Index image_size)

cdef class Survey(Observer):
    cdef Vocabulary vocabulary
    cdef Node current

    cdef describe(self, Block block, Index plain_size, Index link_size, Index image_size)
    cdef open_box(self, Tag tag, int depth)
    @cython.locals(key=Key)
    cdef inline _read_attributes(self, Node node, Tag tag)
    cdef inline int _score(self, Node node, Tag tag, int attribute) except? -1
    cdef note_permalink(self)
    cdef close_box(self, int depth)

cdef void _excuse_id(Node node) noexcept
@cython.locals(node=Node)
cdef Node _node(Node parent, int depth, int tag)
