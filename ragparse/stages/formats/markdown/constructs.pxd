cimport cython
from ragparse.core cimport escaping
from ragparse.core.characters cimport Index
from ragparse.stages.formats.markdown cimport javascript

@cython.final
cdef class Shown:
    cdef readonly object meaning
    cdef readonly str label, text, language

@cython.final
cdef class Arguments:
    cdef dict named, scripts
    cdef list phrases, words

@cython.locals(source=bytes, at=Index, end=Index, name=str)
cdef Arguments read_arguments(str text)
cpdef str plain(str text)
@cython.locals(named=dict, titles=list)
cdef Shown _shown(str name, Arguments arguments, str title)
cdef list _titles(dict named, frozenset keys)
