cimport cython
from ragparse.core cimport codes, native, words
from ragparse.core.characters cimport Data, Index
from ragparse.core.native cimport Word
from ragparse.stages.writer.inline cimport hazards

cdef unsigned char[256] CLASSES

cdef inline Word _markup_marks(Word word) noexcept
cdef inline Word _class_marks(Word word) noexcept
@cython.locals(previous_space=Word)
cdef inline Index copy_ordinary(Data data, Index start, Index end, unsigned char* output, Index to) noexcept
cdef inline Index skip_blanks(Data data, Index at, Index end) noexcept
cdef Index find_markup(Data data, Index at, Index end) noexcept
