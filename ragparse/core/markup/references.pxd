cimport cython
from ragparse.core cimport characters, codes, native, words
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport names
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.core.native cimport Word

cdef dict NAMED
cdef NameTable COMMON
cdef Index WAIT, LONGEST_NAME, LONGEST_BARE_NAME
cdef int[0xA0 - 0x80] WINDOWS_1252

cdef inline Word marks_to_decode(Word word) noexcept

@cython.final
@cython.no_gc
cdef class ReferenceReader:
    cdef Buffer output
    cdef bint in_attribute
    cdef int base, number

    @cython.locals(continues=bint, key=Key)
    cdef Index read(self, Data data, Index at, Index end, bint final) except -2
    cdef bint _named(self, Data data, Index start, Index end) except -1
    @cython.locals(hexadecimal=bint)
    cdef Index _numeric(self, Data data, Index at, Index end, bint final) except -2
    cdef Index read_digits(self, Data data, Index at, Index end, bint final) except -2

cdef int _digit(int byte) noexcept
