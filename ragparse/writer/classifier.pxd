cimport cython
from ragparse.html cimport attributes, tags
from ragparse.html.tag cimport Tag
from ragparse.settings cimport Settings
from ragparse.writer cimport clues, hints, roles, spans

cdef unsigned char[256] ROLES, FOREIGN_ROLES

@cython.final
@cython.no_gc
cdef class Classifier:
    cdef Settings settings
    cdef int clue

    cdef inline int role(self, Tag tag) noexcept
    cdef inline int _generic(self, Tag tag) noexcept
    cdef int _specific(self, Tag tag) noexcept
    cdef int _program(self, Tag tag) noexcept

cdef int _styled(Tag tag, int inherent) noexcept
cpdef bint is_block(Tag tag) noexcept
