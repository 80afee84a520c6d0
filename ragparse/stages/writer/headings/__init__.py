"""Where a heading ends, and the headings that have no heading tag.

`boxes` tracks the notes, asides and sections that a heading ends with. `guesses` marks each short line that looks like
a heading. Those marks are judged after the tables: `running` removes them from a printed page's running headers, and
`finder` makes a heading of each line that leads into text.
"""
