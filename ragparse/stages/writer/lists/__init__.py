"""Lists, quotes and definition lists.

`elements` reads their elements, and `containers` tracks which list item or quote the next block belongs in. No bullet
or indentation is written here: each block carries its container, and the layout writes the markers from that.
"""
