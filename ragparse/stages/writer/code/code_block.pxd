cimport cython
from ragparse.core cimport characters, codes, kinds, limits
from ragparse.core.blocks cimport Frame
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.appearance cimport reading
from ragparse.stages.writer.code cimport languages
from ragparse.stages.writer.conventions cimport meanings
from ragparse.stages.writer.conventions.lookup cimport Finder, Meanings
from ragparse.stages.writer.flow cimport Flow

cdef Index BUTTON_LABEL_SIZE, LABEL_SIZE
cdef Finder IN_CODE, DIAGRAMS
cdef unsigned char[256] IS_PLAIN

@cython.final
cdef class CodeBlockWriter:
    cdef Flow flow
    cdef Buffer text
    cdef int depth, wrapper_depth, gap
    cdef str language, wrapper_language
    cdef Frame frame
    cdef Meanings doubt
    cdef bint starts_line, has_code_element, follows_bare_code
    cdef Index newlines, aside_start, aside_newlines
    cdef bint line_just_closed, in_markup, is_preformatted, is_verbatim, aside_is_button, aside_in_markup

    cdef note_wrapper(self, str language, int depth)
    cdef open(self, Tag tag, int depth, int id, Meanings found)
    @cython.locals(is_text=bint)
    cdef bint weigh_child(self, Tag tag, int role) except -1
    cdef bint weigh_text(self, Data data, Index start, Index end) except -1
    cdef bint _settle(self, bint is_code) except -1
    cdef int open_child(self, Tag tag, int role, int depth) except -1
    @cython.locals(is_bare=bint, is_titled=bint)
    cdef _open_code_element(self, Tag tag, int depth)
    cdef _take_label(self)
    cdef close_child(self, int role)
    cdef void end_line(self, bint in_table) noexcept
    cdef void _close_aside(self) noexcept
    cdef add(self, Data data, Index at, Index end)
    @cython.locals(is_overdue=bint)
    cdef Index _add_visible(self, Data data, Index at, Index end) except -1
    cdef close(self)
    cdef _hand_on(self, bint is_last_part)
