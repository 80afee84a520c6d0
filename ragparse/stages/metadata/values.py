"""Cleans one field's value as pages write it. An empty result means that the value is of no use."""

import datetime
import re
from functools import cache
from typing import Any

from ragparse.core import limits

# What a value weighs beyond its text.
VALUE_WEIGHT = 32
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
# 01/02/2024 is left out: the month and the day cannot be told apart, unless the day is past the 12th.
_DATES = [
    rf"(?<!\d){_YEAR}[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)(?!\d)",
    rf"(?i)\b{_MONTH} {_DAY},? {_YEAR}\b",
    rf"(?i)\b{_DAY} (?:of )?{_MONTH},? {_YEAR}\b",
    rf"(?<![\d/.-])(?P<month>\d\d?)[/-](?P<day>1[3-9]|[23]\d)[/-]{_YEAR}\b",
    rf"(?<![\d/.-])(?P<day>1[3-9]|[23]\d)[/.-](?P<month>\d\d?)[/.-]{_YEAR}\b",
    rf"^{_YEAR}(?P<month>\d\d)(?P<day>\d\d)",
]
_BYLINE_WORDS = re.compile(r"(?i)^(?:(?:written|posted|published|reviewed|story) )?by:? |^author:? ")


def clean(field: str, text: str) -> str:
    if field == "canonical":
        return text if text.startswith(("https://", "http://")) and len(text) <= limits.URL_SIZE else ""
    text = _collapsed(text)
    if field == "date":
        return iso_date(text)
    if field == "author":
        text = "" if text.startswith(("http:", "https:", "/", "@")) else _BYLINE_WORDS.sub("", text)
    elif field == "language":
        text = text.replace("_", "-")
    return text[: limits.DESCRIPTION_CHARACTERS if field == "description" else limits.TITLE_CHARACTERS].rstrip()


def _collapsed(text: str) -> str:
    """The text with single spaces between its words, which it usually has already."""
    follows_space = True
    for character in text:
        if character.isspace() and (follows_space or character != " "):
            return " ".join(text.split())
        follows_space = character == " "
    return text.rstrip() if follows_space else text


@cache
def _date_pattern(index: int) -> re.Pattern[str]:
    """Most pages need only the first, and compiling all would delay every start."""
    return re.compile(_DATES[index])


def iso_date(text: str) -> str:
    """The first date in the text as YYYY-MM-DD, or an empty string."""
    for index in range(len(_DATES)):
        if found := _date_pattern(index).search(text):
            month = found["month"].lower()
            try:
                number = _MONTHS.index(month) + 1 if month in _MONTHS else int(month)
                return datetime.date(int(found["year"]), number, int(found["day"])).isoformat()
            except ValueError:
                continue
    return ""


def within_limit(fields: dict[str, Any]) -> tuple[dict[str, Any], int]:
    """The fields that a chunk has room for, and their weight. The heaviest are dropped first; in a tie, the later."""
    weights = {name: len(name) + _weight(value) for name, value in fields.items()}
    total = sum(weights.values())
    for name in sorted(weights, key=weights.__getitem__)[::-1]:
        if total > limits.PAGE_FIELDS:
            total -= weights.pop(name)
    return {name: fields[name] for name in weights}, total


def _weight(value: Any) -> int:
    if isinstance(value, dict):
        return VALUE_WEIGHT + sum(len(name) + _weight(item) for name, item in value.items())
    return VALUE_WEIGHT + (sum(map(_weight, value)) if isinstance(value, list) else len(str(value)))
