"""Parses CSS selectors into steps that can be decided at an element's start tag.

A step is one compound selector. It may refer to earlier steps: the one on the left of its combinator,
and those in its `:is` and `:not` lists.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import cssselect
from cssselect import parser

_STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\\.)"""
_OTHER_ARGUMENT = r"(?<!:not)(?<!:is)(?<!:where)\([^()]*\)"
# cssselect accepts neither a list in :not nor a combinator in :is. So each such argument is parsed on its own,
# innermost first. The pattern also matches strings, so that what is inside them is skipped.
_INNERMOST_LIST = re.compile(rf"""{_STRING}|:(not|is|where)\(((?:{_STRING}|{_OTHER_ARGUMENT}|[^()"'\\])*)\)""", re.I)
_NEEDS_LOOK_AHEAD = frozenset(
    "has empty contains last-child last-of-type only-child only-of-type nth-last-child nth-last-of-type".split()
)

# HTML compares the values of these attributes without regard to case.
_CASELESS = frozenset(
    """accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir
    direction disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref noresize
    noshade nowrap readonly rel rev rules scope scrolling selected shape target text type valign valuetype
    vlink""".split()
)


def _qualified(namespace: str | None, name: str) -> str:
    return name if namespace in (None, "", "*") else f"{namespace}:{name}"


@dataclass
class Compound:
    """One step, as plain data. Other steps are named by their index in the program."""

    name: str | None = None
    left: int = -1
    combinator: str = " "
    classes: list[str] = field(default_factory=list)
    attributes: list[tuple[str, str, str, bool]] = field(default_factory=list)
    """Each has a name, an operator, a value, and whether it ignores case."""
    places: list[tuple[int, int]] = field(default_factory=list)
    """The a and b of each `:nth-child(an+b)`."""
    lists: list[tuple[bool, list[int]]] = field(default_factory=list)
    """Each is True for `:is` or False for `:not`, with the steps in its list."""


class Program:
    """The steps of any number of selectors. A step comes after every step that it refers to."""

    def __init__(self) -> None:
        self.steps: list[Compound] = []
        self._lists: dict[str, tuple[bool, list[int]]] = {}

    def add(self, selector: str) -> list[int]:
        """Compile a selector list, and return the indexes of its final steps. An element must match one of them."""
        try:
            return self._add_list(selector)
        except (cssselect.SelectorError, TypeError, ValueError) as error:
            raise ValueError(f"selector {selector!r}: {error}") from None
        except RecursionError:
            raise ValueError(f"selector {selector[:40]!r}...: it has too many parts") from None

    def _add_list(self, selector: str) -> list[int]:
        while (flatter := _INNERMOST_LIST.sub(self._set_aside, selector)) != selector:
            selector = flatter
        parsed = cssselect.parse(selector)
        for one in parsed:
            if one.pseudo_element:
                raise ValueError("pseudo-elements are not part of a page's text")
        return [self._add_step(one.parsed_tree) for one in parsed]

    def _set_aside(self, found: re.Match[str]) -> str:
        """Compile the argument of an `:is`, `:where` or `:not`, and return a made-up pseudo-class to stand for it."""
        if not found[1]:
            return found[0]
        steps = self._add_list(found[2])
        name = f"-list-{len(self._lists)}"
        self._lists[name] = found[1].lower() != "not", steps
        return f":{name}"

    def _add_step(self, tree: Any) -> int:
        step = Compound()
        if isinstance(tree, parser.CombinedSelector):
            step.left, step.combinator = self._add_step(tree.selector), tree.combinator
            tree = tree.subselector
        while not isinstance(tree, parser.Element):
            self._add_test(step, tree)
            tree = tree.selector
        if tree.element:
            step.name = _qualified(tree.namespace, tree.element)
        self.steps.append(step)
        return len(self.steps) - 1

    def _add_test(self, step: Compound, tree: Any) -> None:
        if isinstance(tree, parser.Class):
            step.classes.append(tree.class_name)
        elif isinstance(tree, parser.Hash):
            step.attributes.append(("id", "=", tree.id, False))
        elif isinstance(tree, parser.Attrib):
            name = _qualified(tree.namespace, tree.attrib)
            value = "" if tree.value is None else tree.value.value or ""
            if tree.operator == "!=":
                raise ValueError("!= is not CSS; use :not([name=value])")
            step.attributes.append(
                (name, tree.operator, value, tree.flag == "i" or (not tree.flag and name.lower() in _CASELESS))
            )
        else:
            name = "has" if isinstance(tree, parser.Relation) else getattr(tree, "ident", getattr(tree, "name", "is"))
            if name in self._lists:
                step.lists.append(self._lists[name])
            elif name == "first-child":
                step.places.append((0, 1))
            elif name == "nth-child":
                step.places.append(parser.parse_series(tree.arguments))
            elif name == "root":
                step.name = "html"
            elif name in _NEEDS_LOOK_AHEAD:
                raise ValueError(f":{name} depends on what comes after an element's start, so it cannot be streamed")
            else:
                raise ValueError(f":{name} is not supported")
