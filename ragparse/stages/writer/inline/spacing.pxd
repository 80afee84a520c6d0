cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.buffer cimport Buffer
from ragparse.stages.writer.inline cimport hints

cdef str OPENING, CLOSING, CURRENCIES

cdef bint is_wrapped(Buffer text, int following) noexcept
@cython.locals(is_hangul=bint)
cdef bint _is_unspaced(int point) noexcept
@cython.locals(last=Py_UCS4, after=Py_UCS4, earlier=Py_UCS4)
cdef bint is_apart(Buffer text, int hint, int following) except -1
