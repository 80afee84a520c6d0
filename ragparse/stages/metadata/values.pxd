cimport cython
from ragparse.core cimport limits

cpdef str clean(str field, str text)
@cython.locals(character=Py_UCS4, follows_space=bint)
cdef str _collapsed(str text)
cpdef str iso_date(str text)
