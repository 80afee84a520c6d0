"""What the stages share, and the only place where they meet.

`sinks` has the interfaces that one stage offers to the one before it. What passes through them is a `markup.tag.Tag`,
a `blocks.Block` or a range of a `buffer.Buffer`. The rest are tables and helpers that more than one stage needs.
"""
