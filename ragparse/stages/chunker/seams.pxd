cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.characters cimport Data, Index

cdef inline bint is_seam(Data data, Index at) noexcept
cdef inline bint starts_line(Data data, Index at) noexcept
@cython.locals(first=Index, at=Index)
cdef inline Index between_words(Data data, Index start, Index end) noexcept
