cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.characters cimport Data, Index

cdef Index DATE_DIGITS
cdef tuple WIDE_STOPS

@cython.locals(words=Index, capitals=Index, letters=Index, digits=Index, is_mostly_words=bint)
cdef bint is_title(Data data, Index start, Index end, Index most_words) except -1
cdef inline bint _is_capital(int byte) noexcept
cdef bint _ends_sentence(Data data, Index start, Index end) except -1
@cython.locals(capitals=Index, digits=Index, spaces=Index)
cdef bint is_in_capitals(Data data, Index start, Index end, bint may_be_one_word) except -1
@cython.locals(has_dots=bint)
cdef bint ends_with_page(Data data, Index start, Index end, bint needs_dots) noexcept
cdef bint is_continued(Data data, Index start, Index end) noexcept
