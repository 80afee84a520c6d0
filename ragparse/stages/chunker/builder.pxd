cimport cython
from ragparse.core cimport characters, codes, kinds, limits, objects
from ragparse.core.backlog cimport Backlog
from ragparse.core.blocks cimport ListedLink, Page, Section
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.settings cimport Settings
from ragparse.stages.chunker.draft cimport Draft
from ragparse.stages.chunker.ids cimport Ids
from ragparse.stages.chunker.placed cimport PlacedBlock

cdef dict DEFAULTS
cdef list MUTABLE_DEFAULTS
cdef Index CHUNK_WEIGHT

cdef _copied(value)

@cython.final
cdef class Builder:
    cdef Buffer text, scratch
    cdef bint lists_links, counts_tokens
    cdef object url, source
    cdef Ids ids
    cdef Backlog backlog
    cdef long long link_room
    cdef list chunks, headings, links
    cdef Section section
    cdef Index position, mark, mark_offset, covered, discarded, custom_weight
    cdef Page page
    cdef str anchor
    cdef dict shared, custom

    @cython.locals(index=Index, rest=Index)
    cdef locate_links(self, list links, Index start, Index end)
    cdef _hold_link(self, Index at, ListedLink link)
    cdef void discard(self, Index count) noexcept
    cdef Index offset(self, Index at) noexcept
    @cython.locals(fields=dict)
    cdef build(self, Draft draft, PlacedBlock body, Page page)
    cdef _locate(self, Draft draft, dict fields, Index length)
    cdef _share(self, Page page, str anchor)
    @cython.locals(at=Index, link=ListedLink, passed=Index)
    cdef _list_links(self, Draft draft, dict fields)
