cimport cython
from ragparse.core cimport characters, codes, limits, native
from ragparse.core.markup cimport attributes, names, styles, tags
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.core.markup.tag cimport Tag

cdef Key ONE
cdef int PRESENT, EQUALS, STARTS, CONTAINS, STYLE, LEVEL

@cython.final
cdef class ClassRow:
    cdef int meaning
    cdef bint must_be_first
    cdef ClassRow following
    cdef unsigned char[tags.COUNT] holds_for

@cython.final
cdef class AttributeRow:
    cdef int meaning
    cdef int kind, known, first_level
    cdef Key key
    cdef bytes value, style_name

    @cython.locals(entry=int)
    cdef bint holds(self, Tag tag) noexcept
    cdef int level(self, Tag tag) noexcept

@cython.final
cdef class Finder:
    cdef list class_rows, attribute_rows
    cdef NameTable classes
    cdef Key[tags.COUNT] tested
    cdef int[tags.COUNT] classes_read
    cdef unsigned char[tags.COUNT] has_prefix_rows
    cdef unsigned char[256] openings

    @cython.locals(compiled=AttributeRow, id=int)
    cdef _add_attribute_row(self, row)
    @cython.locals(id=int)
    cdef _add_class_rows(self, row, dict numbers)
    cdef _add_opening(self, bytes name)
    @cython.locals(is_tested=bint)
    cdef inline int find(self, Tag tag) noexcept
    cdef inline bint _may_match_class(self, Tag tag) noexcept
    @cython.locals(key=Key, found=int, number=int)
    cdef int _by_class(self, Tag tag) noexcept
    @cython.locals(row=AttributeRow, rows=list, found=int)
    cdef int _by_attribute(self, Tag tag) noexcept
    @cython.locals(row=AttributeRow, rows=list)
    cdef int level(self, Tag tag) noexcept

cdef inline int _opening(int first, int second) noexcept
@cython.locals(found=int)
cdef int _meanings_of(ClassRow row, int id, bint is_first) noexcept
