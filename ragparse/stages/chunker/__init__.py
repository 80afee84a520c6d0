"""Packs laid-out blocks into chunks. docs/chunking.md states the guarantees that it keeps.

The layout appends each block to one buffer of text, and `chunker` notes where it landed (`placed`). Once there is
enough text, it plans the next chunk as a `draft`. A chunk is a slice of that text, sometimes with a little added.

- `overlap` chooses where the slice starts. `cutter` chooses where it ends, among the places that `boundaries` finds.
- `frames` adds table headers, code fences and list markers. `outline` follows the headings, and adds their path.
- `ruler` measures text in characters. `tokens` measures it in tokens, with a function from `counters`.
- `builder` turns the finished draft into a `Chunk`, with an id from `ids`.
"""
