cimport cython
from ragparse.core cimport kinds
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.appearance cimport looks, reading
from ragparse.stages.writer.appearance.spacer cimport Spacer
from ragparse.stages.writer.appearance.typesetter cimport Typesetter
from ragparse.stages.writer.controls cimport HeldControl
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Meanings
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.inline cimport spans

@cython.final
cdef class Surroundings:
    cdef Flow flow
    cdef Spacer spacer
    cdef Typesetter typesetter
    cdef int panels_depth

    @cython.locals(extras=int)
    cdef inline int open(self, Tag tag, int depth, int role, Meanings found) except -1
    @cython.locals(look=int)
    cdef int _change_look(self, Tag tag, int depth, int role, Meanings found) except -1
    cdef int _box_kind(self, Meanings found) noexcept
    cdef _note_icon(self, Tag tag, Meanings found)
    cdef int _open_tab_part(self, Tag tag, int depth, Meanings found) except -1
    cdef close(self, int extras, int depth)
    cdef _close_tab_part(self, int extras)
