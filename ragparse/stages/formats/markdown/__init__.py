"""Markdown and MDX as input. pyromark renders them to HTML, which goes through the same stages as any page.

- `reader` is the class that the pipeline calls. It runs `renderer`, and then `markup` to finish the HTML.
- `renderer` renders a long text in parts, which `windows` chooses, and `frontmatter` reads the metadata at its top.
- `mdx`, `admonitions` and `dialects` rewrite syntax that is not CommonMark. `fences` finds the code to leave alone.
- `display` highlights and sanitises the HTML when it is for a person to look at.
"""
