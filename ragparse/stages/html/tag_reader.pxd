cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport names
from ragparse.core.markup.names cimport Key
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.html cimport states
from ragparse.stages.html.spellings cimport Spellings

cdef bytes SENTINELS
cdef unsigned char[256] IS_BLANK, ENDS_BARE_VALUE, IN_TAG_NAME, IN_ATTRIBUTE_NAME
cdef Spellings TAG_SPELLINGS, ATTRIBUTE_SPELLINGS

@cython.final
@cython.no_gc
cdef class TagReader:
    cdef Buffer source
    cdef Tag tag
    cdef int state, entry, quote
    cdef Key key

    cdef end_input(self)
    cdef inline Index begin(self, Index at) noexcept
    @cython.locals(key=Key, known=int, name_end=Index)
    cdef inline Index _usual_attributes(self, Index at) noexcept
    cdef Index resume(self, Index at) noexcept
    cdef inline void _begin_entry(self, int entry, Index at) noexcept
    cdef inline Index _name(self, Index at, Data table) noexcept
    cdef inline Index _skip_blanks(self, Index at) noexcept
    cdef inline Index _tag_name(self, Index at) noexcept
    cdef inline Index _before_attribute(self, Index at) noexcept
    cdef inline Index _attribute_name(self, Index at) noexcept
    cdef inline Index _after_attribute_name(self, Index at) noexcept
    cdef inline Index _before_value(self, Index at) noexcept
    cdef inline Index _quoted_value(self, Index at) noexcept
    cdef inline Index _bare_value(self, Index at) noexcept
