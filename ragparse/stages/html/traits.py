"""What the HTML standard says of an element, as bits."""

VOID = 1
SPECIAL = 2  # the end tag of an inline element round it does not close it
SCOPE = 4  # most end tags inside it cannot close an element outside it
CLOSES_PARAGRAPH = 8
FORMATTING = 16
TABLE_PART = 32
LEAVES_FOREIGN = 64  # its start tag ends any open SVG or MathML
HEAD_CONTENT = 128
HAS_START_RULE = 256  # closes, implies or ignores something when it starts
HOLDS_HTML = 512  # inside SVG or MathML, its content is HTML again
PREFIXED_NAME = 1024  # it comes from XML, as Confluence's elements do

# The kinds of open element: plain HTML, one with an XML prefix, SVG or MathML that holds HTML, and other SVG or MathML.
IN_HTML, PREFIXED, FOREIGN_HOLDING_HTML, FOREIGN = range(4)
