cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes
from ragparse.core.markup.names cimport Key
from ragparse.core.markup.tag cimport Tag

cdef Index HASHED_SIZE
cdef Key ONE

@cython.locals(first=cython.uint, last=cython.uint)
cdef inline int _slot(Data data, Index at) noexcept
@cython.locals(at=Index)
cdef void _index(Tag tag) noexcept
cdef Index style_value(Tag tag, bytes name) noexcept
cdef bint has_style(Tag tag, bytes name, bytes value) noexcept
cdef bint is_hidden(Tag tag) noexcept
