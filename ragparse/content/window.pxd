cimport cython
from ragparse cimport characters, codes, kinds, limits
from ragparse.blocks cimport Block
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.content cimport regions
from ragparse.content.survey cimport Node

cdef int PROSE_SIZE
cdef Index DIGEST_SIZE, STOPS_SIZE

@cython.final
@cython.no_gc
cdef class Entry:
    cdef readonly Block block
    cdef readonly Node node
    cdef readonly double chance
    cdef readonly int size, link_size
    cdef int prose, stops, digest, repeats, since_twin, until_twin
    cdef int size_before, links_before, prose_before, names_before, kept_before
    cdef bint ends_sentence, is_kept

@cython.final
cdef class Window:
    cdef Buffer store
    cdef readonly list entries
    cdef list nodes
    cdef int number, link_weight, size, link_size, prose, main_prose, title
    cdef Node best

    cdef clear(self)
    cdef bint is_full(self) except -1
    @cython.locals(entry=Entry, node=Node)
    cdef add(self, Block block)
    @cython.locals(stops=cython.uchar, digest=int, last=int, start=Index, at=Index)
    cdef _read(self, Entry entry)
    cdef _enrol(self, Node node, int index)
    @cython.locals(node=Node, entry=Entry, index=Index, score=cython.longlong, best_score=cython.longlong)
    cdef add_up(self)

cdef void _credit(Node node, int amount) noexcept
