cimport cython
from ragparse cimport kinds
from ragparse.blocks cimport Block, Section
from ragparse.characters cimport Index
from ragparse.chunker.ruler cimport Ruler
from ragparse.settings cimport Settings
from ragparse.writer cimport escaping
from ragparse.writer.inline cimport InlineRenderer
from ragparse.writer.run cimport Run

cdef str SEPARATOR
cdef int SHARE

@cython.final
@cython.no_gc
cdef class Outline:
    cdef Section heading, term, section

    cdef place(self, Block block)
    cdef Section _under_heading(self, Section term)

@cython.final
cdef class HeadingContext:
    cdef Settings settings
    cdef Ruler ruler
    cdef Run run
    cdef InlineRenderer renderer
    cdef list titles
    cdef bytes context

    @cython.locals(path=str)
    cdef bytes write(self, list titles)
    @cython.locals(encoded=bytes)
    cdef bytes _line(self, str path)
