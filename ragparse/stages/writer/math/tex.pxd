cimport cython
from ragparse.core cimport characters, codes, limits, native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index

cdef write_formula(Buffer output, Data data, Index start, Index end, bint display)
cdef int delimiter_length(Data data, Index at, Index end) noexcept
@cython.locals(is_price=bint, closes=bint, has_content=bint)
cdef Index find_closing(Data data, Index at, Index end, bint expected) noexcept
@cython.locals(name=bytes, depth=int, brace=Index)
cdef Index environment_end(Data data, Index at, Index end) except -2
