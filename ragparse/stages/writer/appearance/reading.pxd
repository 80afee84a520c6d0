cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes, properties, styles, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer.appearance cimport looks
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Meanings
from ragparse.stages.writer.inline cimport spans

cdef int[tags.COUNT] BY_NAME, HAS_LOOK
cdef tuple FONT_SIZES
cdef int NARROWEST_GAP, LEAST_SHIFT

cdef inline bint changes_look(Tag tag) noexcept
@cython.locals(look=int, size=int)
cdef int look_of(Tag tag, int inherited) noexcept
@cython.locals(number=int)
cdef int _numbered_size(Tag tag) noexcept
cdef int _styled(Tag tag, int look) noexcept
cdef bint _is_bold(Tag tag) noexcept
@cython.locals(size=int, at=Index)
cdef int _styled_size(Tag tag, int inherited) noexcept
cdef int _font(Data data, Index at, Index end) noexcept
@cython.locals(rise=int)
cdef int spans_of(Tag tag, int found, int text_size) noexcept
@cython.locals(found=Meanings, is_floated=bint)
cdef Meanings layout_of(Tag tag) noexcept
cdef inline bint _is_gap(Tag tag, int name) noexcept
@cython.locals(found=Meanings, is_spread=bint)
cdef Meanings _display(Tag tag) noexcept
cdef bint is_styled_as_code(Tag tag) noexcept
cdef bint breaks_page(Tag tag) noexcept
cdef bint is_pixel(Tag tag) except -1
cdef bint _is_tiny(Tag tag, int attribute, int name) noexcept
