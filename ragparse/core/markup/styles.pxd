cimport cython
from ragparse.core cimport characters, codes, limits, native, words
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes, properties
from ragparse.core.markup.tag cimport Tag
from ragparse.core.native cimport Word

cdef Word ONE, MIXER
cdef Word[256] KEYS
cdef unsigned char[256] NUMBERS, SIZES

@cython.locals(lower=Word, others=Word)
cdef inline Word _letters(Word word) noexcept
cdef inline Word _key(Data data, Index at) noexcept
cdef inline Index _slot(Word key) noexcept
@cython.locals(text=Buffer)
cdef Word _key_of(str name) except? 0
@cython.locals(at=Index, found=Word)
cdef void _index(Tag tag) noexcept
cdef inline bint declares(Tag tag, int name) noexcept
cdef inline bint has_style(Tag tag, int name, bytes value) noexcept
cdef Index value_end(Tag tag, int name) noexcept
cdef inline int length(Tag tag, int name, int font_size) noexcept
@cython.locals(sign=int, hundredths=int, weight=int, tenths=int)
cdef int read_length(Data data, Index at, Index end, int font_size) noexcept
cdef bint is_hidden(Tag tag) noexcept
