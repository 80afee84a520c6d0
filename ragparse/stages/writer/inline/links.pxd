cimport cython
from ragparse.core cimport blocks, characters, codes, limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes
from ragparse.core.markup.tag cimport Tag
from ragparse.core.settings cimport Settings
from ragparse.stages.writer.conventions cimport lookup, meanings
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.inline cimport addresses, resolver, spans
from ragparse.stages.writer.inline.resolver cimport Resolver

cdef list SOURCES, SOURCE_SETS

@cython.final
cdef class Links:
    cdef Flow flow
    cdef Settings settings
    cdef bint reads_urls, has_base_element
    cdef Resolver resolver
    cdef str picture_source
    cdef Buffer url
    cdef int depth
    cdef Index start, end, picture_place

    cdef set_base(self, Tag tag)
    cpdef str absolute(self, str url)
    cdef bint _read(self, Tag tag, int attribute) except -1
    cdef bint _take(self, Buffer value) except -1
    cdef open(self, Tag tag, int depth)
    cdef _write_tail(self, Buffer tail, Tag tag)
    cdef cancel(self)
    cdef close(self, int depth)
    cdef _end_url(self)
    cdef note_picture_source(self, Tag tag)
    cdef image(self, Tag tag)
    @cython.locals(value=Buffer)
    cdef bint _read_image(self, Tag tag) except -1
    cdef bint _take_largest(self, str source_set) except -1
