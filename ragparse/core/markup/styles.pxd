from ragparse.core cimport characters, codes
from ragparse.core.characters cimport Index
from ragparse.core.markup cimport attributes
from ragparse.core.markup.tag cimport Tag

cdef Index style_value(Tag tag, bytes name) noexcept
cdef bint has_style(Tag tag, bytes name, bytes value) noexcept
cdef bint is_hidden(Tag tag) noexcept
