"""Lets the stages pause, so that the caller can take results before too many pile up.

A few bytes of input can release a whole window of held blocks, or expand a thousandfold. So the last stages add the
weight of what they make to a shared `Backlog`. While that is full, the tokenizer stops before its next token, the
chunker stops before its next chunk, and the pipeline's valve holds the blocks that are already on their way. Each
resumes where it stopped, so the results are the same as without a pause.
"""

from ragparse.core import limits


class Backlog:
    def __init__(self) -> None:
        self.weight = 0  # roughly, the bytes of memory that the results not yet taken occupy

    def is_full(self) -> bool:
        return self.weight >= limits.BACKLOG
