cimport cython
from ragparse cimport characters, codes, limits
from ragparse.blocks cimport ListedLink
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html cimport attributes
from ragparse.html.tag cimport Tag
from ragparse.settings cimport Settings
from ragparse.writer cimport addresses, spans
from ragparse.writer.flow cimport Flow

cdef tuple SOURCES, SOURCE_SETS

@cython.final
cdef class Links:
    cdef Flow flow
    cdef Settings settings
    cdef bint reads_urls, has_base_element
    cdef str base, picture_source
    cdef Buffer url
    cdef int depth
    cdef Index start, end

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
    cdef bint _read_image(self, Tag tag) except -1
