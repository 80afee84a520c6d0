cimport cython
from ragparse.core cimport codes, limits
from ragparse.core.blocks cimport Section
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index

cdef bytes HEXADECIMAL
cdef object xxh3_128_digest

@cython.final
cdef class Ids:
    cdef object seed
    cdef dict repeats
    cdef Buffer scratch

    @cython.locals(digest=bytes, repeat=Index)
    cdef str make(self, Section section, Buffer text, Index start, Index end, Index position)
    @cython.locals(source=Data, digits=Data, byte=int)
    cdef str _format(self, bytes digest)
