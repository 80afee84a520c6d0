cimport cython
from ragparse.core.markup cimport attributes, styles, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.settings cimport Settings
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.appearance cimport looks, reading
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Finder, Meanings
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.inline cimport spans

cdef int[tags.COUNT] ROLES, FOREIGN_ROLES
cdef Finder CONVENTIONS, NOT_CODE
cdef Meanings DECISIVE
cdef int UNDECIDED

@cython.final
@cython.no_gc
cdef class Classifier:
    cdef Flow flow
    cdef Settings settings
    cdef Meanings meanings

    @cython.locals(role=int)
    cdef int role(self, Tag tag) noexcept
    cdef int _by_convention(self, Tag tag) noexcept
    cdef int _by_aria(self, Meanings found) noexcept
    cdef int _of_icon(self) noexcept
    cdef int _of_script_or_style(self, Tag tag) noexcept
    cdef inline int _by_attributes(self, Tag tag) noexcept
    cdef int _of_span(self, Tag tag, int inherent) noexcept

cdef int role_of(int id) noexcept
cdef bint is_block(Tag tag) noexcept
