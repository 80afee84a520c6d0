cimport cython
from ragparse.core cimport limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag

cdef int NO_RANK, NEARBY, SECTION, INSIDE, OWN, NEVER

@cython.final
@cython.no_gc
cdef class Anchors:
    cdef str current, next
    cdef bint follows_heading, heading_has_id
    cdef set used
    cdef Buffer candidate
    cdef int rank, age

    @cython.locals(is_named_anchor=bint, is_late=bint)
    cdef note(self, Tag tag, bint in_heading, bint after_text)
    cdef str _usable(self, Buffer value)
    cdef str nearby(self, int most_blocks)
    cdef str take(self, bint for_heading)
