cimport cython
from ragparse.characters cimport Index
from ragparse.content cimport regions
from ragparse.content.vocabulary cimport Vocabulary
from ragparse.html cimport attributes, names
from ragparse.html.names cimport Key, NameTable
from ragparse.html.tag cimport Tag
from ragparse.writer cimport hints, roles

cdef unsigned char[256] REGIONS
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

@cython.final
cdef class Survey:
    cdef Vocabulary vocabulary
    cdef Node current

    cdef Node open(self, Tag tag, int role, int depth)
    @cython.locals(key=Key)
    cdef _read_attributes(self, Node node, Tag tag)
    cdef int _score(self, Node node, Tag tag, int attribute) except? -1
    cdef note_permalink(self)
    cdef Node close(self, int depth)

cdef void _excuse_id(Node node) noexcept
@cython.locals(node=Node)
cdef Node _node(Node parent, int depth, int tag)
