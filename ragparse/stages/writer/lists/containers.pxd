cimport cython
from ragparse.core cimport blocks, kinds, limits
from ragparse.core.blocks cimport Container

cdef int LAST_NUMBER

@cython.final
@cython.no_gc
cdef class Containers:
    cdef Container current, last_item
    cdef list outer, flat_items

    cdef _enter(self, Container container)
    @cython.locals(left=Container)
    cdef leave(self)
    cdef inline Container _innermost(self)
    cdef enter_quote(self)
    cdef enter_list(self, int number)
    cdef letter_list(self, str counter)
    cdef Container _list_in(self, Container parent, int number)
    @cython.locals(continues=bint)
    cdef enter_item(self, int number)
    cdef Container _item_in(self, Container owner, int number)
    @cython.locals(sibling=Container, items=list)
    cdef Container _flat_list(self, int level, int number, bint continues)
    cdef enter_flat_list(self, int level, int number, bint continues)
    cdef enter_flat_item(self, int level, bint continues)
    @cython.locals(number=int)
    cdef enter_indented_item(self, int level, bint is_bullet, bint continues)
    cdef leave_flat(self)
    @cython.locals(innermost=Container, container=Container)
    cdef inline Container take(self)
    cdef bint is_at_item_start(self) noexcept
    cdef number_item(self, int number)
    cdef tick_item(self, bint checked)
    cdef label_item(self, bytes label)
