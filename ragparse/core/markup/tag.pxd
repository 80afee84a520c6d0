cimport cython
from ragparse.core cimport characters, codes, limits, native, words
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes, properties, references, tags
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.core.markup.references cimport ReferenceReader

cdef Key[tags.COUNT] KEYS
cdef dict NAMES
cdef NameTable KNOWN_TAGS, KNOWN_ATTRIBUTES
cdef Key ONE

cdef inline Index _skip_verbatim(Data data, Index at, Index end) noexcept

@cython.final
@cython.no_gc
cdef class Tag:
    cdef Buffer source, decoded
    cdef ReferenceReader references
    cdef readonly int id
    cdef int count
    cdef Key key, present, declared
    cdef readonly bint self_closing
    cdef readonly bint foreign
    cdef bint is_adjacent
    cdef Index[limits.TAG_ENTRIES] starts, ends
    cdef Key[limits.ATTRIBUTE_ROOM] keys
    cdef Index[properties.COUNT] style_starts
    cdef short[attributes.COUNT] slots

    cdef inline void reset(self, int id) noexcept
    cdef inline void identify(self, Key key) noexcept
    cdef inline int attribute_id(self, Key key) noexcept
    cdef inline int add_attribute(self, Key key, int known) noexcept
    cdef void squeeze(self, int last_entry) noexcept
    cdef inline Index end_of(self, int entry) noexcept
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
    cdef inline int known_entry(self, int attribute) noexcept
    cdef inline int entry_of(self, Key key) noexcept
    cpdef Buffer value_by_key(self, Key key)
    cpdef bint is_void(self) except -1
    cpdef str name(self)
    cpdef dict pairs(self)
    cpdef str markup(self)
    cdef str _name_at(self, int entry)
    cdef Buffer _decode(self, int entry, bint with_references)

@cython.locals(tag=Tag)
cpdef Tag make_tag(str name, dict pairs, bint self_closing, bint foreign)
cdef _write_entry(Tag tag, int entry, str text)
