cimport cython
from ragparse.core cimport characters, codes, limits, native
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes, names
from ragparse.core.markup.names cimport Key
from ragparse.core.markup.tag cimport Tag

cdef Key ONE

@cython.final
cdef class Step:
    cdef Key name_key, present
    cdef readonly Key class_bits
    cdef int left, combinator
    cdef list tests, places, lists

@cython.final
cdef class AttributeTest:
    cdef Key key
    cdef int operator
    cdef bytes value
    cdef bint ignores_case

    cdef bint holds(self, Tag tag) except -1
    @cython.locals(wanted=Data)
    cdef bint _is_at(self, Buffer found, Index at) except -1

@cython.locals(starts=bint)
cdef bint _is_word(Buffer text, Index start, Index end) noexcept
@cython.locals(bits=Key, previous=int)
cdef Key _class_bits(Data data, Index start, Index end) noexcept

@cython.final
cdef class Progress:
    cdef Step step
    cdef Index[limits.STACK_SIZE] matched
    cdef Index displaced
    cdef int outermost_depth

@cython.final
cdef class Matcher:
    cdef list progress
    cdef bint reads_classes
    cdef Index number, sibling
    cdef int depth
    cdef Index[limits.STACK_SIZE] numbers, children

    @cython.locals(progress=Progress, bits=Key)
    cdef bint advance(self, Tag tag, int depth) except -1
    @cython.locals(progress=Progress)
    cdef bint matches_any(self, list steps) except -1
    cdef bint _has_open_match(self, Progress progress) noexcept
    @cython.locals(test=AttributeTest)
    cdef bint _matches(self, Step step, Tag tag) except -1
    cdef bint _is_related(self, Progress left, int combinator) noexcept
