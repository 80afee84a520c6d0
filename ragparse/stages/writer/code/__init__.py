"""Fenced code blocks.

While a code block is open, the writer gives all its text and child elements to `code_block`, which keeps the white
space and removes what highlighters add. `languages` finds the name that goes after the opening fence.
"""
