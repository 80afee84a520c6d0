cimport cython
from ragparse.core cimport escaping, kinds
from ragparse.core.blocks cimport Block, Box, Page, Section
from ragparse.core.settings cimport Settings
from ragparse.stages.chunker.placed cimport PlacedBlock
from ragparse.stages.chunker.ruler cimport Ruler

cdef str SEPARATOR
cdef int CONTEXT_DIVISOR

@cython.final
@cython.no_gc
cdef class Outline:
    cdef Section heading, term, section

    cdef Box box
    cdef enter(self, PlacedBlock placed, Block block)
    @cython.locals(floor=Section, parent=Section, box=Box)
    cdef _add_heading(self, Block block)
    cdef _leave(self, Box box, PlacedBlock placed)
    cdef Section _under_heading(self, Section term)

cdef bint _is_above(Section section, Section lower) noexcept

@cython.final
cdef class HeadingContext:
    cdef Settings settings
    cdef Ruler ruler
    cdef object escape
    cdef list path
    cdef Page page
    cdef Section section
    cdef bint is_shown
    cdef str name
    cdef bytes context

    @cython.locals(line=str, path=list)
    cdef bytes write(self, Page page, Section section, bint is_shown)
    @cython.locals(heading=str, may_say=bint)
    cdef bint _is_named(self, list path) except -1
    @cython.locals(line=bytes)
    cdef bytes _line(self, str path)
