"""How the parts of this stage tell each other which rules an element falls under."""

from ragparse.plugins import Rule


class Matched:
    def __init__(self) -> None:
        # The rules that match the element now being opened, in the order in which they run.
        self.rules: list[Rule] | None = None
