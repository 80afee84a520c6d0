cimport cython
from ragparse.core cimport kinds
from ragparse.stages.content.nodes cimport Node
from ragparse.stages.content.window cimport HeldBlock, Window

@cython.locals(node=Node, previous=Node, first=Node, heading=HeldBlock, has_text=bint)
cdef compare(Window window)
@cython.locals(is_amid=bint, before=int)
cdef _excuse_names(Window window, Node section, Node parent, Node previous)
