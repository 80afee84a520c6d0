"""Finds what a page says about itself: its title, description, language, author, date, site and canonical URL.

- `reader` observes the writer. It ranks the sources of each field, keeps the best value so far, and attaches a snapshot
  of the fields to each block.
- `structured` finds values in JSON-LD.
- `bylines` finds authors and dates in the page's body. It is slower, so only inspection uses it.
- `values` cleans each value, and caps the size of the fields that are copied into every chunk.
"""
