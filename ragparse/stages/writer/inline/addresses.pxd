cimport cython
from ragparse.core cimport characters, codes, escaping, limits, native, words
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index

cdef unsigned char[256] IS_PLAIN
cdef bytes HEXADECIMAL

@cython.locals(size=Index)
cdef bint tidy(Buffer url) noexcept
cdef inline Index _skip_plain(Data data, Index at, Index end) noexcept
cdef write_destination(Buffer output, Buffer url)
cdef bint _is_paired(Buffer url, Index at) noexcept
cdef write_title(Buffer output, Buffer title)
