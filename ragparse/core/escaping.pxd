cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.characters cimport Data, Index

cpdef str fence_language(str name)
cdef bint is_reference(Data data, Index at, Index end) noexcept
@cython.locals(is_marker=bint, starts_block=bint)
cdef Index line_hazard(Data data, Index start, Index end, bint opens_item) noexcept
cdef bint _ends_word(Data data, Index at, Index end) noexcept
@cython.locals(has_hyphen=bint)
cdef bint _is_ruling(Data data, Index start, Index end) noexcept
cdef Index heading_hazard(Data data, Index start, Index end) noexcept
