"""Tables, which HTML uses for data, for page layout and to indent a line.

`held_table` holds a table's blocks in rows and cells (`cells`) until it can tell which kind it is. A layout table's
blocks are passed on as they are, except that `indents` makes a list item of a marker beside some text. A data table's
rows go to `grid`, which writes each as one block. Before that, `figures` joins signs to their numbers, `columns` drops
the columns that only space the others, and `headers` finds the title and the header. A long table is written one batch
of rows at a time.
"""
