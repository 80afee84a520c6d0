"""The tokenizer's states. States of the HTML standard that need only a few bytes of look-ahead are left out."""

DATA, RCDATA, RAWTEXT, PLAINTEXT, SCRIPT, SCRIPT_ESCAPED, SCRIPT_DOUBLE_ESCAPED, CDATA = range(8)
TEXT_STATE_COUNT = 8  # the states above are those that read text; there are few enough for a bit each in a byte
COMMENT, BOGUS_COMMENT = range(8, 10)
# These are the states inside a tag.
TAG_NAME, BEFORE_ATTRIBUTE, ATTRIBUTE_NAME, AFTER_ATTRIBUTE_NAME, BEFORE_VALUE, QUOTED_VALUE, BARE_VALUE = range(10, 17)
