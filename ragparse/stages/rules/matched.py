"""How the parts of this stage tell each other which rules an element falls under."""

from ragparse.plugins import Rule


class Matched:
    def __init__(self) -> None:
        self.rules: list[Rule] | None = None  # of the element that is being opened, in the order in which they run
