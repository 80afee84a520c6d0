from ragparse.core cimport native
from ragparse.core.native cimport Word

cdef inline Word ascii_between(Word word, int lowest, int highest) noexcept
cdef inline Word ascii_equal(Word word, int byte) noexcept
cdef inline bint has_marks(Word marks) noexcept
cdef inline int first_marked(Word marks) noexcept
cdef inline int lowest_bit(Word word) noexcept
