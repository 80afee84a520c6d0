import json
import subprocess
import sys

import pytest

# -P keeps an uncompiled checkout in the working directory from hiding the installed package.
RAGPARSE = [sys.executable, "-P", "-m", "ragparse"]
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals, links, limits or permissions")


def run(*arguments, **options):
    return subprocess.run([*RAGPARSE, *map(str, arguments)], capture_output=True, timeout=120, **options)


def records(lines):
    return [json.loads(line) for line in lines.splitlines()]
