cimport cython
from ragparse.core cimport characters, limits, native
from ragparse.core.markup cimport attributes, properties, tags

ctypedef unsigned long long Key

cdef Key MULTIPLIER, KEY_MASK

cdef inline Key extend_key(Key key, int byte) noexcept
@cython.locals(key=Key)
cpdef Key key_of(str name) except? 0

@cython.final
cdef class NameTable:
    cdef Key[limits.NAME_SLOTS] keys
    cdef int[limits.NAME_SLOTS] numbers
    cdef int mask

    cdef inline int _slot(self, Key key) noexcept
    cdef inline int get(self, Key key) noexcept
