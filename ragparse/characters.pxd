cimport cython
from ragparse cimport codes

ctypedef const unsigned char* Data
ctypedef Py_ssize_t Index

cdef bint is_blank(int byte) noexcept
cdef bint is_digit(int byte) noexcept
cdef bint is_letter(int byte) noexcept
cdef bint is_alphanumeric(int byte) noexcept
cdef bint is_punctuation(int byte) noexcept
cdef bint is_continuation(int byte) noexcept
cdef int lower(int byte) noexcept
cdef int width(int lead) noexcept
cdef int validate(Data data, Index at, Index end) noexcept
cdef int code_point(Data data, Index at) noexcept
cdef Index previous(Data data, Index at) noexcept
@cython.locals(batch=cython.uchar)
cdef Index count(Data data, Index start, Index end) noexcept
cdef bint is_wide_space(int point) noexcept
cdef bint is_cjk(int point) noexcept
cdef Index skip_blanks(Data data, Index at, Index end) noexcept
cdef Index trim_blanks(Data data, Index start, Index end) noexcept
cdef Index skip_run(Data data, Index at, Index end, int byte) noexcept
cdef Index find(Data data, Index at, Index end, int byte) noexcept
cdef Index longest_run(Data data, Index at, Index end, int byte) noexcept
@cython.locals(letters=Data)
cdef bint starts_with(Data data, Index at, Index end, bytes word) noexcept
@cython.locals(letters=Data)
cdef Index search(Data data, Index at, Index end, bytes word) noexcept
