cimport cython
from ragparse cimport characters, kinds, limits
from ragparse.backlog cimport Backlog
from ragparse.blocks cimport Block, ListedLink, Page
from ragparse.buffer cimport Buffer
from ragparse.characters cimport Index
from ragparse.chunker cimport objects
from ragparse.chunker.draft cimport Draft
from ragparse.chunker.ids cimport Ids
from ragparse.settings cimport Settings

cdef set CHUNK_FIELDS, METADATA_FIELDS, LINK_FIELDS
cdef object new_object, Chunk, Link, Metadata

cdef Index CHUNK_WEIGHT

cdef _copied(value)
cdef _fill(model, set names, dict fields)
cpdef restore(str id, str content, dict fields)

@cython.final
cdef class Builder:
    cdef Buffer text, scratch
    cdef bint lists_links, counts_tokens
    cdef object origin, links
    cdef Ids ids
    cdef Backlog backlog
    cdef long long link_room
    cdef list chunks
    cdef Index position, mark, mark_offset, covered, discarded
    cdef Page page
    cdef str anchor
    cdef dict shared

    cdef locate_links(self, Block block)
    cdef _hold_link(self, Index at, ListedLink link)
    cdef void discard(self, Index count) noexcept
    cdef Index offset(self, Index at) noexcept
    @cython.locals(fields=dict)
    cdef build(self, Draft draft, Block body, Page page)
    cdef _locate(self, Draft draft, dict fields, Index length)
    cdef _share(self, Page page, str anchor)
    @cython.locals(at=Index, link=ListedLink)
    cdef _list_links(self, Draft draft, dict fields)
