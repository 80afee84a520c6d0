"""The public classes for rules and transformers. Each is checked when it is made, so mistakes show before parsing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from ragparse.models import Chunk

Action = Literal["remove", "block", "inline", "html", "wrap", "code", "h1", "h2", "h3", "h4", "h5", "h6"]


class Element(NamedTuple):
    """What a rule's function is given."""

    name: str
    attributes: dict[str, str]
    markdown: str
    """The element's children, converted."""
    text: str
    """The element's text as the page has it, white space included."""


class TextBlock(NamedTuple):
    """What a block transformer is given."""

    kind: Literal["paragraph", "heading", "term", "code", "table_header", "table_row"]
    text: str
    """Its Markdown, without list or quote markers, heading marks or fences."""


@dataclass(frozen=True)
class Rule:
    """What to do with the elements that a CSS selector matches.

    A function returns the Markdown to write, or None to leave the element to the next rule. Rules run
    by falling priority, then in the order given. `block` says whether the Markdown or HTML that a rule
    writes stands as a block of its own; by default it does if the element would.
    """

    selector: str
    action: Action | Callable[[Element], str | None]
    priority: int = 0
    block: bool | None = None

    def __post_init__(self) -> None:
        from ragparse.plugins.selectors import Program

        Program().add(self.selector)
        if not callable(self.action) and self.action not in get_args(Action):
            raise ValueError(f"a rule's action is a function or one of {get_args(Action)}, not {self.action!r}")
        if not isinstance(self.priority, int):
            raise ValueError(f"a rule's priority is an integer, not {self.priority!r}")


@dataclass(frozen=True)
class Plugin:
    """A named bundle of rules and transformers.

    `text` rewrites each stretch of prose before it is escaped. `block` returns a finished block's new
    text, or "" to drop it. `chunk` returns the chunk to give out, or None to drop it.
    """

    name: str
    rules: Sequence[Rule] = ()
    text: Callable[[str], str] | None = None
    block: Callable[[TextBlock], str] | None = None
    chunk: Callable[[Chunk], Chunk | None] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise ValueError("a plugin needs a name")
        if not isinstance(self.rules, Sequence) or not all(isinstance(rule, Rule) for rule in self.rules):
            raise ValueError(f"plugin {self.name!r}: rules must be a list of Rule")
        object.__setattr__(self, "rules", tuple(self.rules))
        for kind in ("text", "block", "chunk"):
            if getattr(self, kind) is not None and not callable(getattr(self, kind)):
                raise ValueError(f"plugin {self.name!r}: the {kind} transformer must be a function")
