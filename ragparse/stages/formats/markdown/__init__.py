"""Markdown and MDX as input. pyromark renders them to HTML, which takes the same way as any page."""
