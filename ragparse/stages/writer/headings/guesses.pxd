cimport cython
from ragparse.core cimport characters, codes, limits
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport names
from ragparse.core.markup.names cimport Key, NameTable
from ragparse.stages.writer.appearance cimport looks
from ragparse.stages.writer.headings cimport ranks, wording
from ragparse.stages.writer.inline.run cimport Run

cdef Index TITLE_WORDS, BODY_SIZE
cdef unsigned char[256] MAY_START_LABEL
cdef NameTable STEMS

@cython.final
@cython.no_gc
cdef class Guess:
    cdef int rank
    cdef str title, anchor, label
    cdef bytes text
    cdef bint is_bare, is_first, is_set_off

@cython.final
@cython.no_gc
cdef class Guesser:
    cdef Run run
    cdef bint has_tags, has_labels, has_capitals, follows_label, follows_comma, has_main_tags
    cdef int body_size

    @cython.locals(may_be_capitals=bint, is_signature=bint)
    cdef inline bint may_guess(self) noexcept
    @cython.locals(key=Key, at=Index)
    cdef bint _has_stem(self) noexcept
    cdef bint _is_larger(self) noexcept
    cdef Guess stated(self, int level)
    @cython.locals(guess=Guess)
    cdef Guess _new(self, int rank, bint is_set_off)
    @cython.locals(guess=Guess, look=int, rank=int, start=Index, end=Index, is_set_off=bint, is_numbered=bint)
    cdef Guess guess(self, bint is_link)
    @cython.locals(is_reserved=bint)
    cdef bint _goes_with_label(self, Index start, Index end, bint is_set_off) except -1
    @cython.locals(is_short=bint, is_marked=bint)
    cdef bint _is_styled(self, bint is_numbered, Index start, Index end, int look, bint is_set_off) except -1

@cython.locals(rank=int)
cdef int _rank(int look, int depth) noexcept
