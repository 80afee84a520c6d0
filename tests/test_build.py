"""The build's rewrites, and the rules that keep the compiled modules safe and fast as they change."""

import ast
import re
from pathlib import Path

import cython_sources
import pytest
from cython_sources import BuildError, prepare
from support.data import ROOT

from ragparse.core import limits

SOURCE = """\
'''A module.'''

# A comment above the class.
class Box:
    def size(self):
        return 1


class Crate(Box):
    def weight(self):
        return 2


def twice(number):
    return 2 * number
"""
DECLARATIONS = """\
@cython.no_gc
@cython.final
cdef class Box:
    cdef inline int size(self)

cdef class Crate(Box):
    cdef inline int weight(self)

cdef inline int twice(int number)
"""
PXD_FILES = sorted(ROOT.glob("ragparse/**/*.pxd"))


def test_class_options_are_carried_past_a_comment():
    assert "@cython.no_gc\n@cython.cclass\nclass Box:" in prepare(SOURCE, DECLARATIONS)[0]


def test_a_subclass_is_made_final_in_its_source_alone():
    source, declarations = prepare(SOURCE, DECLARATIONS.replace("cdef class Crate", "@cython.final\ncdef class Crate"))
    assert "@cython.final\n@cython.cclass\nclass Crate(Box):" in source
    assert declarations.count("final") == 1


def test_a_function_that_returns_none_returns_a_status():
    source = SOURCE + "\n\ndef stop(é) -> None:\n    if é: return  # early\n\n\ndef same(value):\n    return value\n"
    source, declarations = prepare(source, DECLARATIONS + "cdef stop(é)\ncdef same(value)\n")
    assert "if é: return 0  # early" in source
    assert declarations.endswith("cdef bint stop(é) except -1\ncdef same(value)\n")


def test_inline_bodies_move_but_for_those_of_a_subclass():
    source, declarations = prepare(SOURCE, DECLARATIONS)
    assert re.findall(r"return .*", source) == ["return 2"]
    assert "size(self):\n        return 1\n" in declarations
    assert "twice(int number):\n    return 2 * number\n" in declarations


@pytest.mark.parametrize(
    ("old", "new"), [("class Box", "class Bag"), ("def twice", "def double"), ("'''A module.'''", "")]
)
def test_a_rewrite_that_misses_fails(old, new):
    with pytest.raises(BuildError):
        prepare(SOURCE.replace(old, new), DECLARATIONS)


def test_constants_are_declared_with_their_values():
    declared = cython_sources.declare_constants(ROOT, Path("ragparse/core/limits.py"))
    assert f"    STACK_SIZE = {limits.STACK_SIZE}\n" in declared
    assert f'long long SERVICE_SPOOL_SIZE "{limits.SERVICE_SPOOL_SIZE}LL"' in declared, "it does not fit in a C enum"


def test_what_a_compiled_module_imports_it_cimports_if_it_can():
    """Without the cimport, the module would still work, through Python objects and many times slower."""
    constants = cython_sources.constant_modules(ROOT)
    modules = {".".join(path.with_suffix("").parts) for path in [*constants, *(p.relative_to(ROOT) for p in PXD_FILES)]}
    classes = {
        ".".join([*path.relative_to(ROOT).with_suffix("").parts, name])
        for path in PXD_FILES
        for name in re.findall(r"cdef class (\w+)", path.read_text("utf-8"))
    }
    for path in PXD_FILES:
        imports = [
            node for node in ast.parse(path.with_suffix(".py").read_bytes()).body if isinstance(node, ast.ImportFrom)
        ]
        imported = {f"{node.module}.{alias.name}" for node in imports for alias in node.names}
        assert imported & (modules | classes) <= cython_sources.cimported_names(path.read_text("utf-8")), path


def test_no_array_has_a_literal_size_but_a_table_of_bytes():
    """No index is checked, so an array must grow with the limit that it serves."""
    sizes = {
        (path.name, size) for path in PXD_FILES for size in re.findall(r"cdef .*\[(\d+)\] \w", path.read_text("utf-8"))
    }
    assert {(name, size) for name, size in sizes if size != "256"} == set()


def test_every_cap_is_in_limits():
    cap = re.compile(r"(?m)^_?(?:LARGEST|LONGEST|DEEPEST|COUNTED|MAX|MOST)\w* = .*\d")
    found = {
        line.split()[0]
        for path in ROOT.glob("ragparse/**/*.py")
        for line in cap.findall(path.read_text("utf-8"))
        if path.name != "limits.py"
    }
    # These are facts of HTML, of file systems and of our own patterns and arrays, and no input can pass them.
    assert found == {"LONGEST_BARE_NAME", "LONGEST_MATCH", "LONGEST_NAME", "MOST_EDGES", "MOST_TREES"}
