cimport cython
from ragparse cimport characters, codes
from ragparse.characters cimport Index
from ragparse.html cimport attributes, names, tags
from ragparse.html.names cimport Key, NameTable
from ragparse.html.tag cimport Tag
from ragparse.writer cimport clues, spans

cdef NameTable CLUES
cdef unsigned char[256] INITIALS

@cython.locals(key=Key, found=int)
cdef int all_classes(Tag tag) noexcept
@cython.locals(key=Key)
cdef inline int first_class(Tag tag) noexcept
cdef Index style_value(Tag tag, bytes name) noexcept
cdef bint has_style(Tag tag, bytes name, bytes value) noexcept
@cython.locals(is_bold=bint)
cdef int styled_spans(Tag tag, int inherent) noexcept
cdef bint is_hidden(Tag tag) noexcept
cdef int word_list_level(Tag tag) noexcept
cdef bint is_styled_as_code(Tag tag) noexcept
cdef int docs_list_level(Tag tag) noexcept
