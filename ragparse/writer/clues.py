"""What a class name can suggest, as bits."""

FORMULA = 1
RENDERED_FORMULA = 2  # MathJax 2's drawing, which the formula's source follows
TEX = 4
CLUTTER = 8
HIGHLIGHTED = 16  # a wrapper that may name the language of the code inside
CODE = 32
GUTTER = 64
LINE = 128
