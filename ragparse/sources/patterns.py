"""The patterns that choose among the files of a folder or an archive."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

_NAMES_A_KIND = re.compile(r"\.[^*?/.]+$")


def matching(patterns: Iterable[str], relative: str, is_whole: bool = False) -> list[str]:
    """The patterns that match the file at any depth or, unless `is_whole`, a folder above it. Case is ignored."""
    return [each for each in patterns if fnmatchcase(f"/{relative.lower()}/", _anywhere(each) + "*" * (not is_whole))]


def _anywhere(pattern: str) -> str:
    plain = pattern.lower().replace("\\", "/").removeprefix("./").strip("/")
    return "*" * (not pattern.startswith(("/", "./"))) + f"/{plain}/".replace("/**/", "/*")


def asks(pattern: str) -> bool:
    """Whether a pattern names a kind of file, as `*.txt` does and `docs/*` does not."""
    return _NAMES_A_KIND.search(pattern) is not None
