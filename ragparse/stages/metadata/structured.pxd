cimport cython

cdef dict _PROPERTIES, _KINDS
cdef tuple _OTHER_THINGS

cdef load(bytes text)
@cython.locals(node=dict)
cdef list findings(data)
cdef str _unescaped(str text)
cdef _gather_nodes(data, list nodes)
@cython.locals(node=dict)
cdef str _names(value, list nodes)
cdef str _name_of(dict node)
