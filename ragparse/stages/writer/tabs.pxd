cimport cython
from ragparse.core cimport limits
from ragparse.core.blocks cimport Block, Container
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, styles
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer.held cimport Held
from ragparse.stages.writer.tables.held_table cimport HeldTable

@cython.final
cdef class Tab:
    cdef int level
    cdef str id, target
    cdef bint is_selected
    cdef list blocks

@cython.final
cdef class Tabs:
    cdef HeldTable table
    cdef Held held
    cdef list waiting
    cdef Tab current
    cdef int panels

    @cython.locals(is_new=bint)
    cdef bint open_tab(self, Tag tag) except -1
    cdef bint takes(self, Block block) except -1
    @cython.locals(tab=Tab, block=Block)
    cdef open_panel(self, Tag tag, Container container, Index number)
    @cython.locals(tab=Tab, first=Tab, is_shown=bint)
    cdef Tab _tab_for(self, Tag panel)
    cdef close_panel(self)
    @cython.locals(tab=Tab, block=Block, start=Index)
    cdef release(self, int level)
    cdef _tidy(self)
