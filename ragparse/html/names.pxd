cimport cython
from ragparse cimport characters

ctypedef unsigned long long Key

cdef Key MULTIPLIER, KEY_MASK

cdef inline Key extend_key(Key key, int byte) noexcept
@cython.locals(key=Key)
cpdef Key key_of(str name) except? 0

@cython.final
cdef class NameTable:
    cdef Key[8192] keys
    cdef int[8192] numbers
    cdef int mask

    cdef inline int _slot(self, Key key) noexcept
    cdef inline int get(self, Key key) noexcept
