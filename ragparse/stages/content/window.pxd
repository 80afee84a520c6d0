cimport cython
from ragparse.core cimport characters, codes, kinds, limits
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.content cimport regions
from ragparse.stages.content.survey cimport Node, Sighting

cdef int PROSE_SIZE
cdef Index DIGEST_SIZE, STOPS_SIZE

@cython.final
@cython.no_gc
cdef class HeldBlock:
    cdef readonly Block block
    cdef readonly Node node
    cdef readonly double chance
    cdef readonly int size, link_size, image_size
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
    @cython.locals(entry=HeldBlock, node=Node, sighting=Sighting)
    cdef add(self, Block block)
    @cython.locals(stops=cython.uchar, digest=int, last=int, start=Index, at=Index)
    cdef _read(self, HeldBlock entry)
    cdef _enrol(self, Node node, int index)
    @cython.locals(node=Node, entry=HeldBlock, index=Index, score=cython.longlong, best_score=cython.longlong)
    cdef add_up(self)

cdef void _credit(Node node, int amount) noexcept
