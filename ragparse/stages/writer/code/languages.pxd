cimport cython
from ragparse.core cimport escaping
from ragparse.core.buffer cimport Buffer
from ragparse.core.markup cimport attributes, tags
from ragparse.core.markup.tag cimport Tag
from ragparse.stages.writer.conventions cimport lookup, meanings

cdef list NAME_ATTRIBUTES, SETTINGS_ATTRIBUTES

@cython.locals(value=Buffer)
cdef str of_element(Tag tag)
