cimport cython
from ragparse cimport codes
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Data, Index
from ragparse.html cimport names, states, tags
from ragparse.html.names cimport Key, NameTable
from ragparse.html.tag cimport Tag

cdef NameTable KNOWN_TAGS
cdef bytes SENTINELS
cdef unsigned char[256] IS_BLANK, ENDS_BARE_VALUE, IN_TAG_NAME, IN_ATTRIBUTE_NAME

@cython.final
@cython.no_gc
cdef class TagReader:
    cdef Buffer source
    cdef Tag tag
    cdef int state, entry, quote
    cdef Key key

    cdef end_input(self)
    cdef Index begin(self, Index at) noexcept
    cdef Index resume(self, Index at) noexcept
    cdef void _begin_entry(self, int entry, Index at) noexcept
    cdef Index _name(self, Index at, Data table) noexcept
    cdef Index _skip_blanks(self, Index at) noexcept
    cdef Index _tag_name(self, Index at) noexcept
    cdef Index _before_attribute(self, Index at) noexcept
    cdef Index _attribute_name(self, Index at) noexcept
    cdef Index _after_attribute_name(self, Index at) noexcept
    cdef Index _before_value(self, Index at) noexcept
    cdef Index _quoted_value(self, Index at) noexcept
    cdef Index _bare_value(self, Index at) noexcept

cpdef Tag read_tag(str markup)
