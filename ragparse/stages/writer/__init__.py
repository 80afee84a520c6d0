"""Elements and text to blocks of Markdown: `writer` dispatches, and each construct has its own file."""
