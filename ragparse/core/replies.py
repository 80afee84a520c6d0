"""What a stage answers when it is told that an element has opened.

Any answer but the first two is a role. The stage is given it back when the element ends, and no other stage may
read anything into it.
"""

NONE = 0  # it wants the content, and need not hear of the end
SKIP = 1  # it wants neither
# The roles of the stages before the writer. They pass the writer's roles through, so the two sets must differ.
RULED, RECORDED, WATCHED = 2, 3, 4
FIRST_OF_WRITER = 5
