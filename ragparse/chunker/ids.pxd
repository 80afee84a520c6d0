cimport cython
from ragparse cimport codes, limits
from ragparse.blocks cimport Section
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Data, Index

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
