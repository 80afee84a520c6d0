cimport cython
from ragparse.core cimport kinds
from ragparse.core.blocks cimport Block, Container
from ragparse.core.characters cimport Index
from ragparse.stages.content cimport columns, regions, scales
from ragparse.stages.content.features cimport Features
from ragparse.stages.content.nodes cimport Node
from ragparse.stages.content.window cimport HeldBlock, Window

cdef int BLOCKS_PER_ITEM, TELLING_SCORE, MENU_LENGTH, ARTICLE_PROSE, GAP_BLOCKS

@cython.locals(entry=HeldBlock, threshold=int)
cdef decide(Window window, Features features)
@cython.locals(entry=HeldBlock, is_menu=bint)
cdef bint _has_boilerplate(Window window, Features features) except -1
cdef bint _is_link(HeldBlock entry) noexcept
@cython.locals(region=int)
cdef bint _is_in(Features features, Index row, int wanted) noexcept
@cython.locals(is_named=bint)
cdef bint _is_marked(Features features, Index row) noexcept
@cython.locals(entry=HeldBlock, entries=list, latest=Index, last=Index, start=Index, end=Index, index=Index, by_list=bint, is_data=bint, is_introduced=bint, introduces=bint, is_list=bint)
cdef _fill_gaps(Window window, Features features)
@cython.locals(entry=HeldBlock, item=Container, size=Index, total=Index, is_part=bint, start=Index, end=Index, items=Index)
cdef _average_groups(list entries, bint by_list)
@cython.locals(outermost=Container)
cdef _group_of(Block block, bint by_list)
@cython.locals(node=Node, first=Node, done=Index, index=Index, is_in_article=bint)
cdef _drop_comments(Window window, Features features)
@cython.locals(entry=HeldBlock, row=Index)
cdef _drop_menus(Window window, Features features)
@cython.locals(entry=HeldBlock, expected=Index, highest=Index, found=Index, kept=Index, threshold=Index)
cdef int _best_threshold(list entries) except -1
@cython.locals(entry=HeldBlock, first_kept=list, other=int, index=Index)
cdef _keep_headings(list entries)
cdef bint _heads(Node heading, Index index, Index following) noexcept
