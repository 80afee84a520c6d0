cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index

cdef int IS_CHANGED, MAY_BE_DOT, ENDS_SEGMENT
cdef unsigned char[256] KINDS

cdef str join(str base, str url)

@cython.final
@cython.no_gc
cdef class Resolver:
    cdef str base
    cdef dict starts

    @cython.locals(start=bytes)
    cdef resolve(self, Buffer url)
    @cython.locals(resolved=bytes, joined=str)
    cdef bytes _resolved(self, bytes start)

@cython.locals(at=Index, is_web=bint)
cdef Index _start_size(Buffer url) noexcept
@cython.locals(previous=int, kind=int, faults=int)
cdef bint _is_copied(Buffer url, Index start) noexcept
