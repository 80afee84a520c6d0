cimport cython
from ragparse.core cimport codes, kinds, limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index

cdef Index LINK_WEIGHT

@cython.final
@cython.no_gc
@cython.freelist(32)
cdef class Container:
    cdef int kind, depth, number, marker, count
    cdef Container parent
    cdef bint has_text, started
    cdef bytes label
    cdef str counter

    @cython.locals(levels=int)
    cdef Container nest(self, int kind, int number)
    cdef write_prefix(self, Buffer output, bint reopening)

@cython.locals(container=Container)
cdef Container _container(int kind, int depth, int number)
cdef Container root_container()

@cython.final
@cython.no_gc
cdef class Section:
    cdef Section parent
    cdef int level
    cdef str title

    cdef list path(self)

@cython.final
@cython.no_gc
cdef class Box:
    cdef Box parent
    cdef Section before
    cdef int kind
    cdef Index end
    cdef bint is_wrapper, is_entered

@cython.final
@cython.no_gc
cdef class Frame:
    cdef bytes opening, closing

@cython.final
@cython.no_gc
cdef class Page:
    cdef readonly str title
    cdef readonly dict fields
    cdef Index weight
    cdef bint is_flat
    cdef str heading, kind, article

@cython.final
@cython.no_gc
cdef class ListedLink:
    cdef readonly str url, text
    cdef readonly bint is_image

    cdef inline Index weight(self) except -1

@cython.locals(link=ListedLink)
cdef ListedLink listed_link(str url, str text, bint is_image)

cdef Page BLANK_PAGE

@cython.no_gc
cdef class Observation:
    cdef Observation joined(self, list parts)

@cython.final
@cython.no_gc
@cython.freelist(128)
cdef class Block:
    cdef readonly int kind, gap, level
    cdef readonly Buffer text
    cdef readonly Index start, end
    cdef bint unfinished, multiline, verbatim, bold, leads, is_outermost
    cdef int look
    cdef Index number, sheet
    cdef Box box
    cdef object guess
    cdef readonly str title, anchor
    cdef readonly list links, cells
    cdef Container container
    cdef readonly Frame frame
    cdef Section term
    cdef Page page
    cdef Observation observation

    cdef inline void reset(self, int kind, Buffer text, Container container) noexcept
    cdef inline void copy_place_from(self, Block other) noexcept
    @cython.locals(copy=Block)
    cdef Block copy_to(self, Buffer store)
    @cython.locals(link=ListedLink, weight=Index)
    cdef Index link_weight(self) except -1
    @cython.locals(copy=Block)
    cpdef Block rewritten(self, str text)
