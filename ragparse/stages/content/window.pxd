cimport cython
from ragparse.core cimport kinds, limits
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.stages.content cimport regions
from ragparse.stages.content.nodes cimport Node
from ragparse.stages.content.wording cimport Sighting

cdef int PROSE_SIZE

@cython.final
@cython.no_gc
cdef class HeldBlock:
    cdef readonly Block block
    cdef readonly Node node
    cdef readonly Sighting seen
    cdef readonly int odds, chance, size, link_size
    cdef int prose, repeats, since_twin, until_twin
    cdef int size_before, links_before, prose_before, names_before, words_before, main_before, main
    cdef readonly bint is_kept

@cython.final
cdef class Window:
    cdef Buffer store
    cdef readonly list entries
    cdef list nodes
    cdef int number, link_weight, size, link_size, prose, main_prose, series_prose, code
    cdef readonly int title
    cdef Node best

    cdef clear(self)
    cdef inline HeldBlock entry(self, Index index)
    cdef bint is_full(self) except -1
    @cython.locals(entry=HeldBlock, node=Node, sighting=Sighting)
    cdef add(self, Block block)
    cdef _enrol(self, Node node, int index)
    @cython.locals(node=Node, index=Index, score=cython.longlong, best_score=cython.longlong)
    cdef add_up(self)
    @cython.locals(entry=HeldBlock, index=Index, score=int, highest=int, agrees=bint, is_early=bint)
    cdef _find_title(self)

cdef void _credit(Node node, int amount) noexcept
