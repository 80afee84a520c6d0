"""What a stage answers when it is told that an element has opened.

Any answer other than NONE and SKIP is a role: a number that is handed back to the stage when the element ends, to
remind it what to do. Only the stage that chose a role may interpret it.
"""

NONE = 0  # the stage wants the content, but need not be told when the element ends
SKIP = 1  # the stage wants neither the content nor the end
# The roles of the stages before the writer. They pass the writer's roles through, so the two sets must differ.
RULED, RECORDED, WATCHED = 2, 3, 4
FIRST_OF_WRITER = 5
