"""Joins the stages for one document, and pushes bytes through them. Nothing here or in a stage does any I/O.

    bytes -> decoder -> [format's reader] -> [repair] -> tokenizer -> open elements -> [rules] -> writer
          -> [main content] -> [block transformers] -> valve -> layout -> chunker

The stages in brackets exist only if the format or an option calls for them. `assembly` makes a new chain for each
document, `pump` drives it, and `stream` is its public face, on which every other way of parsing is built.
"""
