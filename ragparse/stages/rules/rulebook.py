"""A parser's selectors and rules, compiled once for all its documents."""

from collections.abc import Sequence

from ragparse.plugins import Rule
from ragparse.plugins.selectors import Program
from ragparse.stages.rules.matcher import Step


class Rulebook:
    def __init__(self, include: str | None, exclude: str | None, rules: Sequence[Rule]) -> None:
        program = Program()
        self.include = None if include is None else program.add(include)
        ranked = sorted(rules, key=lambda rule: -rule.priority)
        if exclude is not None:
            ranked.insert(0, Rule(exclude, "remove"))
        self.rules = [(program.add(rule.selector), rule) for rule in ranked]
        self.steps = [Step(compound) for compound in program.steps]
        self.has_functions = any(callable(rule.action) for rule in rules)
