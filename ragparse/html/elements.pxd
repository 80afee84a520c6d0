cimport cython
from ragparse cimport characters, limits
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.html cimport attributes, states, tags, traits
from ragparse.html.names cimport Key
from ragparse.html.sinks cimport ElementSink, TokenSink
from ragparse.html.tag cimport Tag
from ragparse.writer cimport roles

cdef int[256] TRAITS, CONTENT_STATES
cdef int HTML_DEPTH

cdef class OpenElements(TokenSink):
    cdef ElementSink sink
    cdef Tag implied
    cdef bint is_xhtml
    cdef int depth, skipped_depth
    cdef short[256] innermost
    cdef Key[520] keys
    cdef short[520] ids, roles, places, outer_namesake, scope, special, item_barrier

    cpdef declare_xml(self)
    cpdef int start_tag(self, Tag tag) except -1
    cpdef end_tag(self, Tag tag)
    cpdef text(self, Buffer source, Index start, Index end)
    cpdef finish(self)
    cdef inline bint _start_document(self, Tag tag) except -1
    cdef inline _imply_body(self)
    cdef inline bint _apply_start_rule(self, Tag tag) except -1
    cdef inline bint _prepare_table_part(self, Tag tag) except -1
    cdef inline int _table(self) noexcept
    cdef inline int _innermost_of(self, int first_id, int last_id) noexcept
    cdef inline bint _paragraph_is_open(self) noexcept
    cdef inline _leave_foreign(self)
    cdef inline _imply(self, int id, int trait)
    cdef inline _push_foreign(self, Tag tag)
    @cython.locals(is_barrier=bint)
    cdef inline _push(self, Tag tag, int trait, int place)
    cdef inline int _make_room(self, int trait, int place) except -1
    @cython.locals(in_scope=bint)
    cdef inline bint _close_in_scope(self, int target) except -1
    cdef inline _close_misnested(self, int target)
    cdef inline _close_through(self, int target)
    cdef inline _pop(self)
    cdef inline _end(self, int depth)

cpdef bint is_void(Tag tag) noexcept
