cimport cython
from ragparse.core cimport characters, codes, kinds
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index

cdef unsigned char[256] MAY_END_SENTENCE
cdef frozenset ABBREVIATIONS

cdef inline bint is_glued(Buffer text, Index at) noexcept
cdef Index last_line_end(Buffer text, Index lowest, Index at) noexcept
cdef Index last_sentence_end(Buffer text, Index lowest, Index highest) except -1
@cython.locals(is_initial=bint)
cdef Index _sentence_end(Buffer text, Index lowest, Index at) except -1
cdef bint _closes(int point) noexcept
cdef bint is_word_edge(Buffer text, Index at) noexcept
cdef Index last_word_end(Buffer text, Index lowest, Index at, bint through_glue) noexcept
cdef bint _follows_pause(Buffer text, Index at) noexcept
cdef Index next_word_end(Buffer text, Index at, Index end) noexcept
@cython.locals(is_free=bint)
cdef Index next_word_start(Buffer text, Index at, Index end, Index lowest) noexcept
@cython.locals(is_escaped=bint)
cdef Index last_character_end(Buffer text, Index lowest, Index at) except -1
cdef bint _joins(Buffer text, Index at) except -1
cdef bint _is_flag_letter(int point) noexcept
