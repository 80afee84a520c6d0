"""Markdown and MDX as input. pyromark renders them to HTML, which goes through the same stages as any page.

- `reader` is the class that the pipeline calls. `renderer` reads the frontmatter, and runs the rest.
- `scanner` makes plain CommonMark of the text in one pass, and cuts it into windows. It reads the start of each line,
  and `inline` reads the rest, with `elements` for HTML and JSX and `javascript` for what is inside those. They share a
  `cursor`.
- `dialects` is the table of what generators' tags mean, and `constructs` says what one tag shows by that table. `grids`
  reads the tables that are drawn with lines.
- `finishing` gives the rendered headings their ids. `display` highlights and sanitises HTML for a person to look at.
"""
