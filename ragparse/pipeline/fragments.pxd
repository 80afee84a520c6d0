cimport cython
from ragparse.core cimport characters, kinds
from ragparse.core.blocks cimport Block
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.core.observer cimport Observer
from ragparse.core.sinks cimport Placement, PlacementSink

cdef class Target(Observer):
    cdef tuple ids
    cdef bint is_reached, is_on_link
    cdef Index number

    cdef read_id(self, Tag tag)
    cdef describe(self, Block block, Buffer plain, Index link_size, Index image_size)

cdef class Excerpt(PlacementSink):
    cdef Target target
    cdef readonly Buffer output
    cdef readonly Index start
    cdef Index previous_start
    cdef int previous_kind

    @cython.locals(follows_heading=bint, was_in_row=bint)
    cdef add(self, Block block, Placement placement)
    cdef finish(self)
    cdef resume(self)
