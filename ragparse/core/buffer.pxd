cimport cython
from ragparse.core cimport characters, codes, native
from ragparse.core.characters cimport Data, Index

cdef Index SLACK

@cython.final
@cython.no_gc
cdef class Buffer:
    cdef unsigned char* data
    cdef unsigned char* flags
    cdef Index capacity, flagged, flag_capacity
    cdef readonly Index size

    cdef inline reserve(self, Index extra)
    cdef _grow(self, Index needed)
    cdef inline push(self, int byte)
    cdef inline repeat(self, int byte, Index count)
    cdef push_code_point(self, int point)
    cpdef write(self, bytes text)
    cdef inline write_text(self, str text)
    cdef inline append(self, Data data, Index start, Index end)
    cdef inline copy(self, Buffer source, Index start, Index end)
    cdef flag(self, Index start, Index end, int bits)
    cdef inline int flags_at(self, Index at) noexcept
    cdef inline _extend_flags(self, Index end)
    cdef inline void truncate(self, Index size) noexcept
    cdef void discard(self, Index count) noexcept
    cdef replace_start(self, Index count, bytes text)
    cdef void move_down(self, Index start, Index to, Index count) noexcept
    cpdef str take(self)
    cpdef bytes extract(self, Index start, Index end)
    cpdef str decode(self, Index start, Index end)
