cimport cython
from ragparse.core cimport limits, native
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport names
from ragparse.core.markup.names cimport Key
from ragparse.core.native cimport Word

cdef inline Word _spelling(Word word) noexcept
cdef inline Index _slot(Word spelling) noexcept

@cython.final
cdef class Spellings:
    cdef Word[limits.SPELLING_SLOTS] spellings
    cdef Key[limits.SPELLING_SLOTS] keys
    cdef short[limits.SPELLING_SLOTS] numbers, lengths

    cdef inline Index find(self, Data data, Index at) noexcept
