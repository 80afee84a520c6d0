cimport cython
from ragparse cimport limits
from ragparse.buffer cimport Buffer
from ragparse.html cimport attributes, tags
from ragparse.html.tag cimport Tag

cdef int NO_RANK, NEARBY, SECTION, INSIDE, OWN

@cython.final
@cython.no_gc
cdef class Anchors:
    cdef str current, named
    cdef Buffer candidate
    cdef int rank

    @cython.locals(is_named_anchor=bint)
    cdef note(self, Tag tag, bint in_heading, bint after_text)
    cdef inline str take(self, bint for_heading)
