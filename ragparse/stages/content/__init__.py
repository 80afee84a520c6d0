"""Keeps a page's main content and drops its boilerplate, without building a tree. See docs/main-content.md.

1. `survey` watches the writer and notes the elements round each block. It scores their names with `vocabulary`, and
   sorts them into `regions` such as navigation and footer.
2. `filter` is the stage itself. It holds the blocks in a `window` until the page ends or the window is full.
3. `features` describes each held block as a row of bytes. `columns` names them, and `scales` fits numbers into them.
4. `forest` runs boosted trees over the rows, which gives each block its chance of being main content.
5. `verdicts` turns the chances into decisions that keep tables, lists and sections in one piece.

`model` loads the word weights and the trees from model.json, and `shape` has the sizes of the arrays.
"""
