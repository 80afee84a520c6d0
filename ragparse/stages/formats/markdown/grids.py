"""Pandoc's grid tables, which CommonMark would run together as one paragraph."""

from itertools import pairwise

from ragparse.stages.formats.markdown import constructs


def is_border(line: str) -> bool:
    return line.startswith("+") and line.endswith("+") and len(line) > 2 and not line.strip("+-=:")


def as_markdown(lines: list[str]) -> str:
    """A pipe table if it has one header row and no spans. Any other, such as a database's output, is kept as code."""
    borders = [number for number, line in enumerate(lines) if is_border(line)]
    width = lines[0].count("+") - 1
    is_regular = all(line.count("+" if is_border(line) else "|") == width + 1 for line in lines)
    is_closed = all(line.endswith(line[0]) for line in lines) and borders[-1] == len(lines) - 1
    # Some programs draw no line between records, which would then be taken for the lines of one row.
    has_rows = len(borders) > 3 or (len(borders) == 3 and borders[2] - borders[1] == 2)
    if not (is_regular and is_closed and has_rows and "=" in lines[borders[1]]):
        return constructs.fenced("\n".join(lines), "")
    header, *rows = (_row(lines[start + 1 : end]) for start, end in pairwise(borders))
    return "\n".join([header, "|-" * width + "|", *rows])


def _row(lines: list[str]) -> str:
    columns = zip(*(line[1:-1].split("|") for line in lines), strict=True)
    return f"| {' | '.join(constructs.plain(' '.join(parts)) for parts in columns)} |"
