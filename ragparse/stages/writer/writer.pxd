cimport cython
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.observer cimport Observer
from ragparse.core.settings cimport Settings
from ragparse.core.sinks cimport BlockSink, ElementSink
from ragparse.stages.writer cimport classifier, controls, roles
from ragparse.stages.writer.appearance cimport looks
from ragparse.stages.writer.appearance.typesetter cimport Typesetter
from ragparse.stages.writer.capturer cimport Capturer
from ragparse.stages.writer.classifier cimport Classifier
from ragparse.stages.writer.code cimport languages
from ragparse.stages.writer.code.code_block cimport CodeBlockWriter
from ragparse.stages.writer.controls cimport HeldControl
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.headings.finder cimport HeadingFinder
from ragparse.stages.writer.headings.running cimport RunningHeaders
from ragparse.stages.writer.inline cimport hints, spans
from ragparse.stages.writer.inline.links cimport Links
from ragparse.stages.writer.inline.run cimport Run
from ragparse.stages.writer.lists cimport elements
from ragparse.stages.writer.structure cimport Structure
from ragparse.stages.writer.surroundings cimport Surroundings

@cython.final
cdef class Writer(ElementSink):
    cdef BlockSink sink
    cdef Observer observer
    cdef Classifier classifier
    cdef Flow flow
    cdef Run run
    cdef Surroundings surroundings
    cdef Typesetter typesetter
    cdef Structure structure
    cdef CodeBlockWriter code
    cdef Links links
    cdef HeldControl control
    cdef Capturer capturer
    cdef str page_name
    cdef Index page_name_place

    cpdef int open(self, Tag tag, int depth) except -1
    cpdef int open_as(self, Tag tag, int depth, int id) except -1
    @cython.locals(extras=int, is_label=bint)
    cdef inline int _open(self, Tag tag, int depth, int role, int id) except -1
    cdef _take_meanings(self, Tag tag, int depth)
    cdef inline int _begin(self, int role, Tag tag, int depth, int id) except -1
    cdef inline int _begin_style(self, int wanted) except -1
    cdef _begin_other(self, int role, Tag tag, int depth)
    cdef _space(self)
    cdef _read_metadata(self, Tag tag)
    cpdef close(self, int role, int depth)
    cdef inline _end(self, int role, int depth)
    cpdef text(self, Buffer source, Index start, Index end)
    @cython.locals(encoded=bytes)
    cpdef insert(self, str markdown, bint as_block)
    cpdef bint would_skip(self, Tag tag) except -1
    cpdef bint is_block(self, Tag tag) except -1
    cpdef str base_url(self)
    cpdef bint is_in_prose(self) except -1
    cpdef finish(self)
