cimport cython
from ragparse.core cimport characters
from ragparse.core.markup cimport attributes, styles, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.settings cimport Settings
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Finder
from ragparse.stages.writer.inline cimport spans

cdef int[tags.COUNT] ROLES, FOREIGN_ROLES
cdef Finder CONVENTIONS, NOT_CODE

@cython.final
@cython.no_gc
cdef class Classifier:
    cdef Settings settings
    cdef int meanings

    @cython.locals(role=int)
    cdef int role(self, Tag tag) noexcept
    cdef int _by_convention(self, Tag tag) noexcept
    cdef int _of_script_or_style(self, Tag tag) noexcept

cdef int _by_attributes(Tag tag) noexcept
@cython.locals(is_bold=bint)
cdef int _styled_spans(Tag tag, int inherent) noexcept
cdef bint is_styled_as_code(Tag tag) noexcept
cdef int role_of(int id) noexcept
cdef bint is_block(Tag tag) noexcept
