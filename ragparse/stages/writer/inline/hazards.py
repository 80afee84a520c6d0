"""The classes of byte that need special handling in prose. Each is a bit."""

BLANK = 1
UNUSUAL = 2  # a control character, or the first byte of what may be a wide space or an invisible character
# These may be read as Markdown.
ASTERISK = 4
UNDERSCORE = 8
TILDE = 16
DOLLAR = 32
OTHER = 64
ANY = ASTERISK | UNDERSCORE | TILDE | DOLLAR | OTHER
