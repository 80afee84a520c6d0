cimport cython
from ragparse cimport characters, codes, limits
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html.names cimport Key, NameTable
from ragparse.html.references cimport ReferenceReader

cdef Key[256] KEYS
cdef dict NAMES
cdef NameTable KNOWN_ATTRIBUTES
cdef Key ONE
cdef unsigned char[256] IS_VERBATIM

@cython.final
@cython.no_gc
cdef class Tag:
    cdef Buffer source, decoded
    cdef ReferenceReader references
    cdef readonly int id
    cdef int count
    cdef public int forced_role
    cdef Key key, present
    cdef readonly bint self_closing
    cdef public bint foreign
    cdef public list rules
    cdef Index[257] starts, ends
    cdef Key[128] keys
    cdef unsigned char[64] slots

    cdef inline void reset(self, int id) noexcept
    cdef inline int add_attribute(self, Key key) noexcept
    cdef void squeeze(self, int last_entry) noexcept
    cdef inline Index _end_of(self, int entry) noexcept
    cdef inline bint has(self, int attribute) noexcept
    cdef inline Index start(self, int attribute) noexcept
    cdef inline Index end(self, int attribute) noexcept
    cpdef bint starts_with(self, int attribute, bytes word) noexcept
    cpdef bint equals(self, int attribute, bytes word) noexcept
    cpdef bint contains(self, int attribute, bytes word) noexcept
    @cython.locals(number=cython.longlong)
    cdef int integer(self, int attribute, int default) noexcept
    cdef bint is_prefixed(self) noexcept
    cdef Buffer value(self, int attribute)
    cpdef str string(self, int attribute)
    cdef Buffer value_by_key(self, Key key)
    cpdef str name(self)
    cpdef dict attributes(self)
    cpdef str markup(self)
    cdef str _name_at(self, int entry)
    cdef Buffer _decode(self, int entry, bint with_references)
