"""Tables, which HTML uses both for data and for page layout.

`held_table` holds a table's blocks in rows and cells (`cells`) until it can tell which kind it is. A layout table's
blocks are passed on as they are. A data table's rows go to `grid`, which writes each as one block, after `shaping` has
found the title and the header. A long table is written one batch of rows at a time.
"""
