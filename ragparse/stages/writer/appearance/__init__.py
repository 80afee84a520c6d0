"""What a reader sees of a page beyond its tags, as far as inline styles and well-known classes say.

`reading` reads an element's inline style. What text inherits from it is a look (`looks`), and `typesetter` keeps track
of that. `spacer` keeps apart the words of elements that are shown apart, and `symbols` decodes symbol fonts.
"""
