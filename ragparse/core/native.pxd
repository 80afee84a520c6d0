cdef extern from "Python.h":
    int set_attribute "PyObject_GenericSetAttr" (object instance, object name, object value) except -1

cdef enum:
    NEEDS_LISTS = 0
