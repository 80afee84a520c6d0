cimport cython
from ragparse.core cimport characters, limits, native, words
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index

cdef int _ESCAPE

@cython.final
cdef class Decoder:
    cdef object _info, _codec
    cdef str _encoding, _from_header
    cdef Buffer _held, _head
    cdef Index _needed
    cdef bint _is_wide, _is_sniffed, _has_started

    cpdef decode(self, piece, bint final)
    cdef bytes _first(self, Index size)
    @cython.locals(size=Index, declared=str)
    cdef str _choose(self, bint final)
    cdef str _declared_in(self, bytes sample)
    @cython.locals(size=Index, shift=Index)
    cdef bytes _transcode(self, str encoding)
    cdef bytes _take(self, Index size, bytes decoded)

@cython.locals(size=Index)
cdef Index _ascii_size(Buffer held) noexcept
cdef bint _is_utf8(bytes sample) except -1
