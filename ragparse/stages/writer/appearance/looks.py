"""A look is how some text is shown, as one integer: these bits, and above them the font's size in tenths of a point."""

BOLD = 1
ITALIC = 2
UNDERLINED = 4
CAPITALS = 8
LINKED = 16  # only a block has this, if most of its text is in links
STYLES = BOLD | ITALIC | UNDERLINED | CAPITALS  # a block has these only if all of its text does

KEEPS_LINES = 32
IN_CAPTION = 64
IN_NOSCRIPT = 128

# The fonts that show other characters than the ones that are written.
SYMBOL, WINGDINGS, WINGDINGS_2, WEBDINGS = 256, 512, 768, 1024
FONTS = 256 | 512 | 1024

SIZE_SHIFT = 11
BITS = (1 << SIZE_SHIFT) - 1
USUAL_SIZE = 120
PLAIN = USUAL_SIZE << SIZE_SHIFT
