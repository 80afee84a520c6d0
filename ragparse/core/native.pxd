from cpython.mem cimport PyMem_Free, PyMem_Realloc
from cpython.object cimport Py_TYPE, PyTypeObject
from libc.string cimport memchr, memmove, memset

ctypedef unsigned long long Word

cdef extern from "Python.h":
    const Word EACH_BYTE "0x0101010101010101ULL"
    object PyErr_NoMemory()
    object PyType_GenericAlloc(PyTypeObject* kind, Py_ssize_t items)
    int PyObject_GenericSetDict(object instance, object fields, void* unused) except -1
    str PyUnicode_New(Py_ssize_t size, Py_UCS4 highest)
    void* PyUnicode_DATA(object text)
    const char* PyUnicode_AsUTF8AndSize(object text, Py_ssize_t* size) except NULL

cdef enum:
    NEEDS_LISTS = 0

cdef inline unsigned char* allocate(Py_ssize_t size) except NULL:
    return resize(NULL, size)

cdef inline unsigned char* resize(unsigned char* memory, Py_ssize_t size) except NULL:
    memory = <unsigned char*>PyMem_Realloc(memory, size)
    if memory == NULL:
        PyErr_NoMemory()
    return memory

cdef inline void release(unsigned char* memory) noexcept:
    PyMem_Free(memory)

cdef inline void move(const unsigned char* source, Py_ssize_t start, unsigned char* target, Py_ssize_t to, Py_ssize_t count) noexcept:
    if count > 0:
        memmove(target + to, source + start, count)

cdef inline void fill(unsigned char* target, Py_ssize_t start, Py_ssize_t end, int byte) noexcept:
    if end > start:
        memset(target + start, byte, end - start)

cdef inline Py_ssize_t find(const unsigned char* data, Py_ssize_t at, Py_ssize_t end, int byte) noexcept:
    if at >= end:
        return at
    cdef const unsigned char* found = <const unsigned char*>memchr(data + at, byte, end - at)
    return end if found == NULL else found - data

# Compilers make one load of this, whatever the machine's byte order.
cdef inline Word load_word(const unsigned char* data, Py_ssize_t at) noexcept:
    data += at
    return (
        <Word>data[0] | <Word>data[1] << 8 | <Word>data[2] << 16 | <Word>data[3] << 24
        | <Word>data[4] << 32 | <Word>data[5] << 40 | <Word>data[6] << 48 | <Word>data[7] << 56
    )

cdef inline bytes bytes_of(const unsigned char* data, Py_ssize_t start, Py_ssize_t end):
    return data[start:end]

cdef inline str ascii_text(const unsigned char* data, Py_ssize_t start, Py_ssize_t end):
    cdef str text = PyUnicode_New(end - start, 127)
    move(data, start, <unsigned char*>PyUnicode_DATA(text), 0, end - start)
    return text

cdef inline const unsigned char* utf8_of(str text) except NULL:
    return <const unsigned char*>PyUnicode_AsUTF8AndSize(text, NULL)

cdef inline Py_ssize_t utf8_size(str text) except -1:
    cdef Py_ssize_t size = 0
    PyUnicode_AsUTF8AndSize(text, &size)
    return size

cdef inline object new_instance(object kind, dict attributes):
    instance = PyType_GenericAlloc(<PyTypeObject*>kind, 0)
    PyObject_GenericSetDict(instance, attributes, NULL)
    return instance

cdef inline int set_slot(object slot, object instance, object value) except -1:
    return Py_TYPE(slot).tp_descr_set(slot, instance, value)
