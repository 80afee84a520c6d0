cimport cython
from ragparse.blocks cimport BlockSink
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.content.survey cimport Survey
from ragparse.html cimport attributes, tags
from ragparse.html.sinks cimport ElementSink
from ragparse.html.tag cimport Tag
from ragparse.metadata.reader cimport PageReader
from ragparse.writer cimport clues, roles, spans
from ragparse.writer.classifier cimport Classifier
from ragparse.writer.code cimport Code
from ragparse.writer.diversion cimport Diversion
from ragparse.writer.flow cimport Flow
from ragparse.writer.links cimport Links
from ragparse.writer.structure cimport Structure
from ragparse.writer.suspects cimport Suspect

cdef class Writer(ElementSink):
    cdef BlockSink sink
    cdef PageReader page
    cdef Classifier classifier
    cdef readonly Flow flow
    cdef Structure structure
    cdef Code code
    cdef Links links
    cdef Suspect suspect
    cdef public Survey survey
    cdef Diversion diversion
    cdef str page_name
    cdef Index page_name_place

    cpdef int open(self, Tag tag, int depth) except -1
    cdef inline _take_clue(self, Tag tag, int depth)
    cdef inline int _begin(self, int role, Tag tag, int depth) except -1
    cdef inline int _begin_style(self, int wanted) except -1
    cdef inline _begin_other(self, int role, Tag tag, int depth)
    cdef inline _space(self)
    cdef inline _read_metadata(self, Tag tag)
    cpdef close(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    @cython.locals(encoded=bytes)
    cpdef insert(self, str markdown, bint as_block)
    cpdef bint is_in_prose(self) noexcept
    cpdef finish(self)

cdef bint _may_be_permalink(Tag tag, bint in_heading) noexcept
