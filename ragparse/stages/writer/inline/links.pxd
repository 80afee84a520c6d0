cimport cython
from ragparse.core cimport blocks, characters, codes, kinds, limits, native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, names
from ragparse.core.markup.names cimport Key
from ragparse.core.markup.tag cimport Tag
from ragparse.core.settings cimport Settings
from ragparse.stages.writer.appearance cimport looks, reading
from ragparse.stages.writer.conventions cimport lookup, meanings
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.inline cimport addresses, hints, resolver, spans
from ragparse.stages.writer.inline.resolver cimport Resolver

cdef list SOURCES, SOURCE_SETS, LAZY_SOURCES

@cython.final
cdef class Links:
    cdef Flow flow
    cdef Settings settings
    cdef bint reads_urls, has_base_element, was_fallback, has_real_url
    cdef Resolver resolver
    cdef str picture_source
    cdef Buffer url, image_alt, image_url
    cdef Key target
    cdef int depth
    cdef Index start, end, picture_place, image_place, label_start

    cdef set_base(self, Tag tag)
    cpdef str absolute(self, str url)
    cdef bint _read(self, Tag tag, int attribute) except -1
    cdef bint _take(self, Buffer value) except -1
    @cython.locals(may_touch=bint)
    cdef open(self, Tag tag, int depth, bint is_in_paragraph)
    cdef _write_tail(self, Buffer tail, Tag tag)
    cdef cancel(self)
    cdef close(self, int depth)
    cdef _end_url(self)
    cdef note_picture_source(self, Tag tag)
    @cython.locals(is_fallback=bint, is_twin=bint, has_url=bint, is_replacing=bint)
    cdef image(self, Tag tag)
    cdef bint _repeats_alt(self, Tag tag) except -1
    cdef _write_image(self, Tag tag, bint has_url, bint is_twin)
    @cython.locals(value=Buffer)
    cdef bint _read_image(self, Tag tag) except -1
    cdef bint _take_largest(self, str source_set) except -1

cdef bint _is_lazy(Tag tag) except -1
cdef bint _equal(Buffer one, Buffer other) except -1
@cython.locals(key=Key)
cdef inline Key _signature(Tag tag) noexcept
