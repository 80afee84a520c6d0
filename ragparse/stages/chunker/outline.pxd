cimport cython
from ragparse.core cimport escaping, kinds
from ragparse.core.blocks cimport Section
from ragparse.core.settings cimport Settings
from ragparse.stages.chunker.placed cimport PlacedBlock
from ragparse.stages.chunker.ruler cimport Ruler

cdef str SEPARATOR
cdef int CONTEXT_DIVISOR

@cython.final
@cython.no_gc
cdef class Outline:
    cdef Section heading, term, section

    cdef enter(self, PlacedBlock block, Section term)
    cdef Section _under_heading(self, Section term)

@cython.final
cdef class HeadingContext:
    cdef Settings settings
    cdef Ruler ruler
    cdef object escape
    cdef list titles
    cdef bytes context

    @cython.locals(path=str)
    cdef bytes write(self, list titles)
    @cython.locals(line=bytes)
    cdef bytes _line(self, str path)
