"""HTML bytes to a balanced stream of elements and text: the tokenizer, then the stack of open elements."""
