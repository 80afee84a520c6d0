"""Runs ragparse from its .py files though compiled modules lie beside them. As a script, it answers jobs in JSON."""

import json
import os
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path


def has_compiled_build():
    package = Path(find_spec("ragparse").submodule_search_locations[0])
    return any((package / f"core/buffer{suffix}").exists() for suffix in EXTENSION_SUFFIXES)


def prefer_source():
    package = find_spec("ragparse").submodule_search_locations[0]

    def hook(path):
        if not os.path.join(path, "").startswith(os.path.join(package, "")):
            raise ImportError
        return FileFinder(path, (SourceFileLoader, [".py"]))

    sys.path_hooks.insert(0, hook)


def results(page, options, format="html"):
    import ragparse
    from ragparse.core.json_writer import json_lines

    parser = ragparse.Parser(**options)
    try:
        call = {"format": format, "url": "https://site.example/a/b" if len(page) % 2 else None}
        lines = json_lines(list(parser.parse(page, **call))).decode()
        return [parser.convert(page, **call), lines, parser.inspect(page, **call).model_dump_json()]
    except ragparse.InputError as error:
        return str(error)


class Twin:
    """The other build, in a process of its own."""

    def __init__(self, build, environment=None):
        command = [sys.executable, "-P", __file__, build]
        self.process = subprocess.Popen(command, stdin=-1, stdout=-1, text=True, env=environment)

    def results(self, page, options, format="html"):
        print(json.dumps([page.decode("latin-1"), options, format]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def close(self):
        self.process.communicate()


if __name__ == "__main__":
    if sys.argv[1] == "interpreted":
        prefer_source()
    from ragparse import COMPILED

    assert (sys.argv[1] == "compiled") == COMPILED
    for line in sys.stdin:
        text, *rest = json.loads(line)
        print(json.dumps(results(text.encode("latin-1"), *rest)), flush=True)
