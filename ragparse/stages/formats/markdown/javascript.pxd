cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.characters cimport Data, Index

@cython.locals(depth=Index)
cpdef Index script_end(Data data, Index at, Index end, bint is_module) noexcept
cdef Index _string_end(Data data, Index at, Index end) noexcept
cdef Index tag_end(Data data, Index at, Index end) noexcept
cdef bint _goes_on(Data data, Index at, Index end) noexcept
