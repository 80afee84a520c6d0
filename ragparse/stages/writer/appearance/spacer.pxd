cimport cython
from ragparse.core cimport characters, codes, limits, native
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.controls cimport HeldControl
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Meanings
from ragparse.stages.writer.inline cimport hints, spans
from ragparse.stages.writer.inline.run cimport Run

cdef int FIELD, EMPHASIS, RUN_CLASS_SIZE, LETTER_SIZE, SCRIPTS
cdef unsigned char[tags.COUNT] KINDS

@cython.final
cdef class Spacer:
    cdef Run run
    cdef HeldControl control
    cdef unsigned char[limits.STACK_SIZE] ids, spreads
    cdef int[limits.STACK_SIZE] starts

    @cython.locals(extras=int)
    cdef inline int open(self, Tag tag, int depth, int role, Meanings found) except -1
    @cython.locals(extras=int)
    cdef int _set_apart(self, Tag tag, int depth, int role, Meanings found) except -1
    cdef close(self, int extras, int depth)
    @cython.locals(is_custom=bint)
    cdef _after_sibling(self, Tag tag, int depth, Meanings found)
    @cython.locals(before=int)
    cdef bint _is_one_letter(self, int depth) except -1
    cdef _separate(self, int hint)

cdef bint _is_numbered(Tag tag) noexcept
