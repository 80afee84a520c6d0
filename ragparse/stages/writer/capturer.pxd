cimport cython
from ragparse.core cimport escaping, limits
from ragparse.core.buffer cimport Buffer
from ragparse.core.characters cimport Index
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer cimport roles
from ragparse.stages.writer.capture cimport Capture
from ragparse.stages.writer.code.code_block cimport CodeBlockWriter
from ragparse.stages.writer.flow cimport Flow
from ragparse.stages.writer.math.formulas cimport Formula

cdef Index LABEL_SIZE

@cython.final
cdef class Capturer:
    cdef Flow flow
    cdef CodeBlockWriter code
    cdef Capture capture
    cdef int role, depth

    cdef begin(self, int role, Tag tag, int depth)
    cdef bint _is_formula(self) noexcept
    cdef bint takes(self, int role) except -1
    cdef close(self, int role, int depth)
    cdef Index text(self, Buffer source, Index start, Index end) except -1
    cdef end(self)
