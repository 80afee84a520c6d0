cimport cython
from ragparse.core.backlog cimport Backlog
from ragparse.pipeline.valve cimport Valve
from ragparse.stages.html.tokenizer cimport Tokenizer

@cython.final
cdef class Pump:
    cdef list _translators
    cdef Tokenizer _tokenizer
    cdef Valve _valve
    cdef Backlog _backlog
    cdef object _take

    cdef list _results(self)
