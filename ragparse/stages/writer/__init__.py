"""Turns a stream of elements and text into blocks of Markdown, without building a tree.

For each element that opens, `classifier` picks a role (`roles`) from its name, its attributes and what `conventions`
knows of the tool that made the page. `writer` dispatches on the role, and is given it back when the element ends.

Beside its role, an element may change how its text looks, stand apart from its neighbours or end headings.
`surroundings` sees to that, with `appearance` to read its inline style.

Text goes to one of four places. Prose goes to `flow`, which gathers one block at a time as plain text and spans, and
has `inline` render it once both ends of every span are known. A code block's text goes to `code`. Text that is not
written as it stands, such as a title or a formula (`math`), goes to `capturer`. Text that may be only the label of a
permalink or a copy button waits in `controls` until its element ends.

`structure` ends blocks at headings, paragraphs, lists and tables. The flow gives each block its list item or quote
(`lists`) and its anchor (`anchors`), and sends it out through `tables`, which holds a table's blocks until it can tell
data from page layout. A tab's label first waits in `tabs` for its panel, and after the tables `headings` finds the
headings that have no tag. Markers, indentation and blank lines are added later, by the layout stage.

Whatever is held has a size limit. A paragraph or code block that reaches it is sent on in several parts.
"""
