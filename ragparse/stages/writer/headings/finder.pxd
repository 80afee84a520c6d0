cimport cython
from ragparse.core cimport codes, kinds, limits
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.sinks cimport BlockSink
from ragparse.stages.writer.appearance cimport looks
from ragparse.stages.writer.headings cimport ranks
from ragparse.stages.writer.headings.guesses cimport Guess
from ragparse.stages.writer.held cimport Held

cdef int LIST_LINES, TITLE_PAGE_LINES, ASIDE_LINES, TEXT_SIZE

@cython.final
cdef class HeadingFinder:
    cdef BlockSink sink
    cdef Held held
    cdef Block label
    cdef int asides, rank
    cdef Index sheet, streak, unlabelled
    cdef bint has_list, has_guessed
    cdef list path
    cdef str anchor, replaced

    cdef inline take(self, Block block)
    cdef inline _pass_text(self, Block block)
    @cython.locals(guess=Guess)
    cdef _weigh(self, Block block)
    @cython.locals(guess=Guess, held=Block)
    cdef _hold_guess(self, Block block)
    @cython.locals(first=Guess, second=Guess)
    cdef _join(self, Block label, Block title)
    @cython.locals(guess=Guess, block=Block, below=int, is_link=bint)
    cdef _judge(self, Block text)
    @cython.locals(guess=Guess, is_larger=bint, is_marked=bint)
    cdef bint _leads(self, Block line, Block text) except -1
    @cython.locals(guess=Guess, above=Index, level=int)
    cdef _promote(self, Block block)
    cdef _pass_on(self, Block block)
    cdef finish(self)

cdef int _weight(int rank) noexcept
cdef bint _is_text(Block block) noexcept
