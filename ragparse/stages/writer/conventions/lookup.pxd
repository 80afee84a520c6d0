cimport cython
from ragparse.core cimport characters, codes, limits, native, words
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes, names, styles, tags
from ragparse.core.markup.names cimport Key
from ragparse.core.markup.tag cimport Tag

ctypedef long long Meanings
cdef Key ONE
cdef int PRESENT, EQUALS, STARTS, CONTAINS, STYLE, LEVEL
cdef list _LEVELS

@cython.final
@cython.no_gc
cdef class Test:
    cdef Meanings meaning
    cdef Test following
    cdef int kind, known, first_level, style_name
    cdef bint must_be_first
    cdef Key key
    cdef bytes value
    cdef unsigned char[tags.COUNT] holds_for

    @cython.locals(is_possible=bint)
    cdef inline bint matches(self, Data data, Index start, Index end) noexcept
    @cython.locals(entry=int)
    cdef bint holds(self, Tag tag) noexcept
    cdef int level(self, Tag tag) noexcept

@cython.final
cdef class Finder:
    cdef list class_rows, attribute_rows
    cdef Meanings[tags.COUNT] inherent
    cdef Key[tags.COUNT] tested
    cdef int[tags.COUNT] classes_read
    cdef unsigned char[limits.CLASS_SLOTS] has_rows

    @cython.locals(id=int, known=int)
    cdef _add_attribute_row(self, row)
    @cython.locals(id=int, letters=bytes)
    cdef _add_class_rows(self, row)
    @cython.locals(found=Meanings)
    cdef inline Meanings find(self, Tag tag) noexcept
    @cython.locals(found=Meanings, number=int)
    cdef inline Meanings _by_class(self, Tag tag) noexcept
    @cython.locals(row=Test, found=Meanings)
    cdef Meanings _of_class(self, Tag tag, Index start, Index end, bint is_first) noexcept
    @cython.locals(row=Test, found=Meanings, known=int, left=Key)
    cdef Meanings _by_attributes(self, Tag tag) noexcept

@cython.locals(row=Test)
cdef int level_of(Tag tag) noexcept
cdef inline Index _class_end(Data data, Index at, Index end) noexcept
@cython.locals(second=int, third=int)
cdef inline Index _opening(Data data, Index start, Index end) noexcept
