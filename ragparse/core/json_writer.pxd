cimport cython
from ragparse.core cimport codes, native, words
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index

cdef list ESCAPES
cdef object Link, Metadata

@cython.locals(writer=_Writer)
cpdef bytes json_lines(list chunks)
@cython.locals(start=Index, quote=Index, end=Index)
cpdef bytes with_ids(bytes lines, change)

@cython.final
@cython.no_gc
cdef class _Writer:
    cdef Buffer output, text

    cdef write(self, value)
    cdef write_number(self, int number)
    @cython.locals(separator=int)
    cdef write_array(self, list items)
    @cython.locals(separator=int)
    cdef write_object(self, dict fields)
    @cython.locals(at=Index, stop=Index)
    cdef write_string(self, str text)

cdef inline Index _find_escape(Data data, Index at, Index end) noexcept
