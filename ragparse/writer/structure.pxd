cimport cython
from ragparse cimport kinds
from ragparse.characters cimport Index
from ragparse.html cimport attributes, tags
from ragparse.html.tag cimport Tag
from ragparse.writer cimport cells, hints, roles
from ragparse.writer.containers cimport Containers
from ragparse.writer.flow cimport Flow
from ragparse.writer.table cimport Table

@cython.final
cdef class Structure:
    cdef Flow flow
    cdef Containers containers
    cdef Table table
    cdef list outer_terms
    cdef bint term_is_defined
    cdef Index flat_end

    cdef int open(self, int role, Tag tag, int depth) except -1
    cdef close(self, int role, int depth)
    cdef _open_definition_part(self, int role, Tag tag)
    cdef int _open_table_part(self, int role, Tag tag, int depth) except -1

cdef int _first_number(Tag tag) noexcept
