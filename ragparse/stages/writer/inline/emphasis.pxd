cimport cython
from ragparse.core cimport characters, codes
from ragparse.core.characters cimport Data, Index
from ragparse.stages.writer.inline cimport spans
from ragparse.stages.writer.inline.run cimport Run

cdef int AS_HTML, BLANK, PUNCTUATION, SYMBOL, WORD, UNPREDICTABLE

@cython.locals(may_close=bint)
cdef int choose_delimiter(Run run, int edge, int preferred, Data chosen) except -1
cdef bint _is_doubled(Run run, int edge) noexcept
cdef bint _shares_place(Run run, int edge, int step) noexcept
cdef int _outside(Run run, int edge, int step) except -1
cdef int _inside(Run run, int edge, int step) except -1
cdef int _text_class(Run run, Index place, int step) except -1
@cython.locals(alone=bint, in_word=bint)
cdef bint _follows_closer(Run run, int edge, int delimiter, Data chosen) except -1
cdef bint _would_close(Run run, int edge, int delimiter, Data chosen) noexcept
cdef bint _is_crowded(Run run, int edge) noexcept
