cimport cython
from ragparse.core cimport characters, limits, native, replies
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.names cimport Key
from ragparse.core.markup.tag cimport Tag
from ragparse.core.sinks cimport ElementSink
from ragparse.stages.html cimport states, traits
from ragparse.stages.html.token_sink cimport TokenSink

cdef int[tags.COUNT] TRAITS, CONTENT_STATES
cdef int HTML_DEPTH

@cython.final
cdef class OpenElements(TokenSink):
    cdef ElementSink sink
    cdef Tag implied
    cdef bint is_xhtml, has_just_closed
    cdef int depth, skipped_depth
    cdef short[tags.COUNT] innermost
    cdef Key[limits.STACK_SIZE] keys
    cdef int[limits.STACK_SIZE] roles
    cdef short[limits.STACK_SIZE] ids, places, outer_namesake, scope, special, item_barrier

    cpdef declare_xml(self)
    cpdef int start_tag(self, Tag tag) except -1
    cpdef end_tag(self, Tag tag)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef finish(self)
    cdef bint _start_document(self, Tag tag) except -1
    cdef _imply_body(self)
    cdef bint _apply_start_rule(self, Tag tag) except -1
    cdef bint _prepare_table_part(self, Tag tag) except -1
    cdef inline int _table(self) noexcept
    cdef inline int _innermost_of(self, int first_id, int last_id) noexcept
    cdef inline bint _paragraph_is_open(self) noexcept
    cdef _leave_foreign(self)
    cdef _imply(self, int id, int trait)
    cdef _push_foreign(self, Tag tag)
    @cython.locals(is_barrier=bint)
    cdef inline _push(self, Tag tag, int trait, int place)
    cdef int _make_room(self, int trait, int place) except -1
    @cython.locals(in_scope=bint)
    cdef inline bint _close_in_scope(self, int target) except -1
    cdef _close_misnested(self, int target)
    cdef _close_through(self, int target)
    cdef inline _pop(self)
    cdef inline _end(self, int depth)
