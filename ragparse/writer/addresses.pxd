cimport cython
from ragparse cimport characters, codes, limits
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.writer cimport escaping

cdef unsigned char[256] IS_PLAIN
cdef bytes HEXADECIMAL

@cython.locals(size=Index)
cdef bint tidy(Buffer url) noexcept
cdef write_destination(Buffer output, Buffer url)
cdef bint _is_paired(Buffer url, Index at) noexcept
cdef write_title(Buffer output, Buffer title)
