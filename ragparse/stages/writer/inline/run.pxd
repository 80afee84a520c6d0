cimport cython
from ragparse.core cimport characters, codes, kinds, limits, native
from ragparse.core.blocks cimport ListedLink
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Data, Index
from ragparse.stages.writer.appearance cimport looks
from ragparse.stages.writer.inline cimport hazards, hints, scanning, spacing, spans

@cython.final
@cython.no_gc
cdef class Run:
    cdef Buffer text, tails, link_tail, image_tail
    cdef int recorded, wanted, opened, used, interrupted, seen, repeated, gap, edge_count, stack_size, look, text_look, hint
    cdef bint visible, multiline, changed, bold, has_lines, ends_with_line
    cdef long long clock, link_weight
    cdef long long[spans.COUNT] order
    cdef int[spans.COUNT] requests, stack
    cdef int[spans.EDGE_ROOM] places, tail_ends
    cdef short[spans.EDGE_ROOM] partners, edge_spans
    cdef list announced, links

    cdef void clear(self) noexcept
    cdef inline void want(self, int wanted) noexcept
    cdef inline void release(self, int released) noexcept
    cdef announce(self, link)
    cdef inline void suggest(self, int hint) noexcept
    cdef inline void space(self) noexcept
    cdef inline void blank(self, int byte) noexcept
    cdef inline void _widen(self) noexcept
    cdef void line_break(self) noexcept
    @cython.locals(between_words=bint)
    cdef inline bint is_full(self) noexcept
    cdef Index add(self, Buffer source, Index at, Index end) except -1
    cdef _weigh_hint(self, int following)
    cdef bint _is_shown(self, int point) noexcept
    @cython.locals(size=Index, count=Index, byte_class=int, is_escaped=bint, ends_in_blank=bint)
    cdef inline Index _copy(self, Data data, Index at, Index end) except -1
    @cython.locals(look=int)
    cdef settle(self)
    @cython.locals(kept=int, count=int)
    cdef void _close_all_but(self, int wanted) noexcept
    cdef int _outermost(self, int candidates) noexcept
    cdef int _add_edge(self, int span) noexcept
    cdef _open(self, int span)
    cdef void _close(self) noexcept
    @cython.locals(link=ListedLink, count=Index, placed=list)
    cdef _place_links(self, Index at)
    cdef end(self, bint is_last_part)
