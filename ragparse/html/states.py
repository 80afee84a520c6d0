"""The tokenizer's states. States of the HTML standard that need only a few bytes of look-ahead are left out."""

DATA, RCDATA, RAWTEXT, PLAINTEXT, SCRIPT, SCRIPT_ESCAPED, SCRIPT_DOUBLE_ESCAPED, CDATA = range(8)
COMMENT, BOGUS_COMMENT = range(8, 10)
# The states inside a tag come last.
TAG_NAME, BEFORE_ATTRIBUTE, ATTRIBUTE_NAME, AFTER_ATTRIBUTE_NAME, BEFORE_VALUE, QUOTED_VALUE, BARE_VALUE = range(10, 17)

# Returned in place of a position when the answer depends on bytes that have not arrived.
WAIT = -1
