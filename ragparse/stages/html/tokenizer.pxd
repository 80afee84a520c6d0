cimport cython
from ragparse.core cimport characters, codes, limits, native, words
from ragparse.core.backlog cimport Backlog
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport names, references
from ragparse.core.markup.names cimport Key
from ragparse.core.markup.references cimport ReferenceReader
from ragparse.stages.html cimport states
from ragparse.stages.html.tag_reader cimport TagReader
from ragparse.stages.html.token_sink cimport TokenSink

cdef Index LOOK_AHEAD, DOCTYPE_SIZE
cdef unsigned char[256] STOPS
cdef int READ_BY_WORDS

cdef bint _stops(int state, unsigned char byte) noexcept
cdef inline Index _skip_plain(Data data, Index at) noexcept

@cython.final
cdef class Tokenizer:
    cdef TokenSink sink
    cdef Backlog backlog
    cdef Buffer input, replacement
    cdef TagReader reader
    cdef ReferenceReader references
    cdef Index position
    cdef int state
    cdef bint final, waiting, in_end_tag
    cdef Key raw_key

    cpdef feed(self, bytes piece)
    cpdef close(self)
    cpdef resume(self)
    cdef inline bint _may_go_on(self) noexcept
    cdef inline bint _must_wait(self, Index at, Index count) noexcept
    cdef Index _data(self, Index at) except -1
    cdef inline Index _end_tag(self, Index at) except -1
    cdef inline Index _after_reading_tag(self, Index at) except -1
    cdef Index _other_markup(self, Index at) except -1
    cdef Index _declaration(self, Index at) except -1
    cdef Index _comment(self, Index at) noexcept
    cdef Index _bogus_comment(self, Index at) noexcept
    @cython.locals(is_skipped=bint)
    cdef Index _raw_text(self, Index at) except -1
    cdef Index _skip_raw_text(self, Index at) except -1
    @cython.locals(key=Key)
    cdef bint _names_raw_element(self, Index at) noexcept
    cdef inline Index _literal(self, Index at) except -1
    @cython.locals(length=int)
    cdef inline Index _text(self, Index at) except -1
    cdef Index _replace(self, Index at) except -1
    cdef _emit_replacement(self)
