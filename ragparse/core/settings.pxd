cimport cython
from ragparse.core cimport limits
from ragparse.core.characters cimport Index

@cython.final
cdef class Settings:
    cdef readonly bint inspecting, markdown, heading_context
    cdef readonly bint inline_links, lists_links, keeps_scripts, keeps_styles, drops_hidden, infers_headings
    cdef readonly bint escapes, setext, keeps_empty_links, strikethrough, tables, records, mirrors_spans, promotes_header
    cdef readonly int emphasis, strong, bullet, fence, split_levels
    cdef readonly bytes rule
    cdef readonly Index chunk_size, overlap, code_window, longest_emphasis
