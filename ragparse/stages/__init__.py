"""The steps from bytes to chunks. A stage imports `core` and itself, and never another stage.

In order they are decoding, formats, html, rules, writer, content, layout and chunker. The metadata stage stands beside
the writer, as an observer. Only `pipeline` joins them.
"""
