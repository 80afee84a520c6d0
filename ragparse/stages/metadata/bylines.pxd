cimport cython
from ragparse.core cimport characters, codes, limits, native, replies
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes, names, tags
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.core.markup.tag cimport Tag
from ragparse.core.sinks cimport ElementSink, Relay
from ragparse.stages.metadata cimport values
from ragparse.stages.metadata.reader cimport PageReader

cdef Index LINE_SIZE, NEAR_TITLE
cdef int IS_BYLINE, IS_DATELINE, IS_ELSEWHERE
cdef NameTable _STEMS

@cython.locals(key=Key, offset=int)
cdef bint _has_stem(Tag tag, int attribute) noexcept
cdef int _named_as(Tag tag) except -1

@cython.final
cdef class BylineFinder(Relay):
    cdef PageReader page
    cdef bint has_heading
    cdef Buffer line, watched_text
    cdef Index since_heading, wanted_size
    cdef dict watched
    cdef int elsewhere_depth

    cpdef int open(self, Tag tag, int depth) except -1
    cdef int _kind(self, Tag tag, int depth) except -1
    cpdef text(self, Buffer source, Index start, Index end)
    @cython.locals(size=Index, follows_blank=bint, has_year=bint)
    cdef _read_line(self)
    cpdef finish(self)
    cpdef close(self, int role, int depth)
    @cython.locals(role=int, kind=int, start=Index)
    cdef int _close_watched(self, int depth) except -1
    cdef _offer(self, str source, str text)

cdef inline bint _is_year(Data data, Index at) noexcept
