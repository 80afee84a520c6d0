"""Turns HTML bytes into a balanced stream of elements and text, without building a tree.

- `tokenizer` finds the tags and text. It uses `tag_reader` inside a tag, and `states` names the states of both.
- `elements` takes these tokens, through the interface in `token_sink`. It keeps the stack of open elements, and opens
  and closes what the page left implied, by the `traits` of each element.
- `tee` sends the tokens to two sinks, when one reading must give several outputs.
- `repair` is optional and runs before the tokenizer. It rebuilds the whole page as a browser would.
"""
