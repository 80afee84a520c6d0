"""Prints a pip constraint for the lowest version of each package that pyproject.toml allows."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
for group in [project["dependencies"], *project["optional-dependencies"].values()]:
    for requirement in group:
        name, has_bound, rest = requirement.partition(">=")
        if has_bound:
            print(f"{name.partition('[')[0]}=={rest}")
