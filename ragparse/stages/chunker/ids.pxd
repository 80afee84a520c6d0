cimport cython
from ragparse.core cimport codes, limits, native
from ragparse.core.blocks cimport Section
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index

cdef bytes HEXADECIMAL
cdef object xxh3_128_digest

@cython.final
cdef class Ids:
    cdef object seed
    cdef dict repeats
    cdef Buffer scratch, digits
    cdef Section section
    cdef Index path_size

    @cython.locals(digest=bytes, repeat=Index)
    cdef str make(self, Section section, Buffer text, Index start, Index end, Index position)
    cdef _write_path(self, Section section)
    @cython.locals(source=Data, digits=Data, index=int, at=int)
    cdef str _format(self, bytes digest)
