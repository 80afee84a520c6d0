cimport cython
from ragparse.core cimport kinds
from ragparse.core.blocks cimport Section
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, properties, styles, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.conventions cimport lookup, meanings
from ragparse.stages.writer.conventions.lookup cimport Finder, Meanings
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.lists.containers cimport Containers

cdef Finder TICKS

@cython.final
cdef class Lists:
    cdef Flow flow
    cdef Containers containers
    cdef list outer_terms
    cdef bint term_is_defined
    cdef Index flat_end

    @cython.locals(is_bullet=bint)
    cdef int open(self, int role, Tag tag, Meanings found) except -1
    cdef close(self, int role)
    cdef _open_definition_part(self, int role, Tag tag)

cdef int _first_number(Tag tag) noexcept
cdef bint is_ticked(Tag tag) noexcept
@cython.locals(name=int)
cdef str _counter(Tag tag)
