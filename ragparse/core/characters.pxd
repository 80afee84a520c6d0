cimport cython
from ragparse.core cimport codes, native

ctypedef const unsigned char* Data
ctypedef Py_ssize_t Index

cdef inline bint is_blank(int byte) noexcept
cdef inline bint is_digit(int byte) noexcept
cdef inline bint is_letter(int byte) noexcept
cdef inline bint is_alphanumeric(int byte) noexcept
cdef inline bint is_punctuation(int byte) noexcept
cdef inline bint is_continuation(int byte) noexcept
cdef inline int lower(int byte) noexcept
cdef inline int width(int lead) noexcept
cdef inline int validate(Data data, Index at, Index end) noexcept
cdef inline int code_point(Data data, Index at) noexcept
cdef inline Index previous(Data data, Index at) noexcept
@cython.locals(batch=cython.uchar)
cdef Index count(Data data, Index start, Index end) noexcept
@cython.locals(union=cython.uchar)
cdef inline bint is_ascii(Data data, Index start, Index end) noexcept
cdef inline bint is_wide_space(int point) noexcept
cdef inline bint is_cjk(int point) noexcept
cdef inline Index skip_blanks(Data data, Index at, Index end) noexcept
cdef inline Index trim_blanks(Data data, Index start, Index end) noexcept
cdef inline Index skip_run(Data data, Index at, Index end, int byte) noexcept
cdef inline Index find(Data data, Index at, Index end, int byte) noexcept
cdef inline Index longest_run(Data data, Index at, Index end, int byte) noexcept
@cython.locals(letters=Data)
cdef inline bint starts_with(Data data, Index at, Index end, bytes word) noexcept
@cython.locals(letters=Data, first=cython.uchar, place=Index)
cdef Index search(Data data, Index at, Index end, bytes word) noexcept
