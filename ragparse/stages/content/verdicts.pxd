cimport cython
from ragparse.core cimport kinds
from ragparse.core.blocks cimport Block, Container
from ragparse.core.characters cimport Index
from ragparse.stages.content cimport columns, regions, scales
from ragparse.stages.content.features cimport Features
from ragparse.stages.content.survey cimport Node
from ragparse.stages.content.window cimport HeldBlock, Window

cdef double DATA_DISCOUNT, CORE_SHARE, FILLED_SHARE, LONG_FILLED_SHARE, LEAST_CHANCE
cdef int BLOCKS_PER_ITEM, LONG_PROSE, TELLING_SCORE, MENU_LENGTH

@cython.locals(entry=HeldBlock, is_data=bint)
cdef decide(Window window, Features features)
@cython.locals(entry=HeldBlock, is_named=bint, region=int)
cdef bint _has_boilerplate(Window window, Features features) except -1
@cython.locals(entry=HeldBlock, item=Container, size=double, total=double, is_part=bint, start=Index, end=Index, items=Index)
cdef _average_groups(list entries, bint by_list)
@cython.locals(outermost=Container)
cdef _group_of(Block block, bint by_list)
@cython.locals(entry=HeldBlock, expected=double, highest=double, found=double, kept=double, threshold=double)
cdef double _best_threshold(list entries) except? -1
@cython.locals(entry=HeldBlock, node=Node, core=Node, kept=int, share=double, is_long_text=bint, is_inside=bint, is_named=bint, is_picture=bint)
cdef _fill_holes(Window window)
@cython.locals(first=HeldBlock, last=HeldBlock)
cdef int _kept_in(list entries, Node node) except -1
@cython.locals(entry=HeldBlock, first_kept=list, other=int, index=Index)
cdef _keep_headings(list entries)
cdef bint _heads(Node heading, Index index, Index following) noexcept
