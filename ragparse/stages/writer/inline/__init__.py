"""The Markdown inside a block: emphasis, code spans, links, images and escapes.

It takes two passes, because how a span is written depends on what stands at both its ends. First `run` gathers the
plain text, noting where each span (`spans`) opens and closes and which special characters (`hazards`) occur. Then
`renderer` writes it out, with `emphasis` to choose delimiters and `escaper` to add backslashes.

`links` handles link and image elements, and `addresses` their URLs.
"""
