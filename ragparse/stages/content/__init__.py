"""Keeps a page's main content and drops its boilerplate, without building a tree. See docs/main-content.md.

1. `survey` watches the writer and notes the `nodes` round each block. It scores their names with `vocabulary`, and
   sorts them into `regions` such as navigation and footer. `wording` reads the first words of the block itself.
2. `filter` is the stage itself. It holds the blocks in a `window` until the page ends or the window is full. `siblings`
   then finds the elements that repeat, such as cards, posts and sections.
3. `features` describes each held block as a row of bytes. `columns` names them, and `scales` fits numbers into them.
4. `forest` runs boosted trees over the rows, which gives each block its chance of being main content. `context` adds
   the chances of the blocks round it to each row, and a second forest corrects the first.
5. `verdicts` turns the chances into decisions that keep tables, lists and sections in one piece.

`model` loads the word weights and the trees from model.json, and `shape` has the sizes of the arrays.
"""
