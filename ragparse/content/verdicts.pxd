cimport cython
from ragparse cimport kinds
from ragparse.blocks cimport Block, Container
from ragparse.characters cimport Index
from ragparse.content cimport columns, regions, scales
from ragparse.content.features cimport Features
from ragparse.content.survey cimport Node
from ragparse.content.window cimport Entry, Window

cdef double DATA_DISCOUNT, CORE_SHARE, FILLED_SHARE, LONG_FILLED_SHARE, LEAST_CHANCE
cdef int BLOCKS_PER_ITEM, LONG_PROSE, TELLING_SCORE, MENU_LENGTH

@cython.locals(entry=Entry, is_data=bint)
cdef decide(Window window, Features features)
@cython.locals(entry=Entry, is_named=bint, region=int)
cdef bint _has_boilerplate(Window window, Features features) except -1
@cython.locals(entry=Entry, item=Container, size=double, total=double, is_part=bint, start=Index, end=Index, items=Index)
cdef _level_groups(list entries, bint by_list)
@cython.locals(outermost=Container)
cdef _group_of(Block block, bint by_list)
@cython.locals(entry=Entry, expected=double, highest=double, found=double, kept=double, threshold=double)
cdef double _best_threshold(list entries) except? -1
@cython.locals(entry=Entry, node=Node, core=Node, kept=int, share=double, is_long_text=bint, is_inside=bint, is_named=bint, is_picture=bint)
cdef _fill_holes(Window window)
@cython.locals(first=Entry, last=Entry)
cdef int _kept_in(list entries, Node node) except -1
@cython.locals(entry=Entry, first_kept=cython.int[8], other=int, index=Index)
cdef _keep_headings(list entries)
cdef bint _heads(Node heading, Index index, Index following) noexcept
