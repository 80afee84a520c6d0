"""Prepares copies of the compiled modules for Cython. Each step either does its whole job or raises `BuildError`.

The source stays plain Python, with its C types in a .pxd file beside it. From that alone, Cython cannot know constants
at compile time, inline a function into another module, take a class's options from the .pxd, or return nothing cheaply.
"""

import ast
import importlib
import re
import sys
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

# This .pxd declares functions of C. Its .py only stands in for them, and is not compiled.
NATIVE = Path("ragparse/core/native.pxd")
_CLASS_OPTION = re.compile(r"@cython\.(?:no_gc|freelist)\b.*")
_FINAL_SUBCLASS = re.compile(r"@cython\.final\ncdef class (\w+)\(")
_UNTYPED = re.compile(r"(( *)cp?def (?:inline )?)((\w+)\(.*\))\n")
_FUNCTION = re.compile(r"( *)cp?def (inline )?[^(]*?(\w+)\(.*")


class BuildError(Exception):
    pass


def cimported_names(declarations):
    """The full name of each module, class or function that a .pxd file cimports."""
    found = re.findall(r"(?m)^from (ragparse\S*) cimport (.*)", declarations)
    return {f"{module}.{name.split()[0]}" for module, names in found for name in names.split(",")}


def constant_modules(root):
    """A module that is cimported and has no .pxd is one of constants, and its .pxd is generated."""
    names = set().union(*(cimported_names(path.read_text("utf-8")) for path in root.glob("ragparse/**/*.pxd")))
    paths = (root / f"{name.replace('.', '/')}.py" for name in sorted(names))
    return [path.relative_to(root) for path in paths if _exists(path) and not path.with_suffix(".pxd").exists()]


def _exists(path):
    # Where file names ignore case, the class `tag.Tag` would pass for a module.
    return path.parent.is_dir() and path.name in [sibling.name for sibling in path.parent.iterdir()]


def declare_constants(root, path):
    """A C enum of the module's integers, so that `tags.DIV` costs nothing. Any other value is read at run time."""
    # The real package would import its dependencies, which are not there during a build.
    package = ModuleType("ragparse")
    package.__path__ = [str(root / "ragparse")]
    with patch.dict(sys.modules):
        for name in [name for name in sys.modules if name.startswith("ragparse.")]:
            del sys.modules[name]
        sys.modules["ragparse"] = package
        values = vars(importlib.import_module(".".join(path.with_suffix("").parts)))
    numbers = {name: value for name, value in values.items() if re.match(r"[A-Z]", name) and type(value) is int}
    small = [f"    {name} = {value}\n" for name, value in numbers.items() if abs(value) < 2**31]
    # An enum has only the range of an int.
    large = [f'    const long long {name} "{value}LL"\n' for name, value in numbers.items() if abs(value) >= 2**31]
    if not small:
        raise BuildError(f"{path} is cimported, but has neither a .pxd file nor any integer constant")
    return "".join(["cdef enum:\n", *small, "cdef extern from *:\n" * bool(large), *large])


def share_inline_bodies(source, declarations):
    """Move the body of each `cdef inline` function from the .py to the .pxd, where other modules can inline it.

    A call between compiled modules goes through a pointer, which costs more than most of these functions do.
    Methods of subclasses stay where they are: for them `inline` only means that they are not virtual.
    """
    lines, tree = source.splitlines(keepends=True), ast.parse(source)
    subclasses = {node.name for node in tree.body if getattr(node, "bases", None)}
    shared, owner = [], None
    for line in declarations.splitlines(keepends=True):
        if found := re.match(r"cdef class (\w+)", line):
            owner = found[1]
        if (declared := _FUNCTION.match(line)) and declared[2]:
            function = _definition(tree, owner if declared[1] else None, declared[3])
            if not (declared[1] and owner in subclasses):
                line = f"{line.rstrip()}:\n" + "".join(lines[function.body[0].lineno - 1 : function.end_lineno])
                # Blank lines keep the numbers of the others right, for Cython's messages.
                lines[function.lineno - 1 : function.end_lineno] = "\n" * (function.end_lineno - function.lineno + 1)
        shared.append(line)
    return "".join(lines), "".join(shared)


def carry_class_options(source, declarations):
    """Cython reads `no_gc` and `freelist` only where a class is defined, so copy them there."""
    lines, tree = source.splitlines(keepends=True), ast.parse(source)
    starts = {node.name: node.lineno - 1 for node in tree.body if isinstance(node, ast.ClassDef)}
    options = []
    for line in declarations.splitlines():
        if _CLASS_OPTION.match(line):
            options.append(f"{line}\n")
        elif options and not line.startswith(("@", "#")):
            found = re.match(r"cdef class (\w+)", line)
            if not found or found[1] not in starts:
                raise BuildError(f"{options[0].strip()} is not before a class that the module defines: {line}")
            lines[starts[found[1]]] = "".join([*options, "@cython.cclass\n", lines[starts[found[1]]]])
            options = []
    if ast.get_docstring(tree) is None:
        raise BuildError("a compiled module starts with its docstring")
    lines[tree.body[0].end_lineno - 1] += "import cython\n"
    return "".join(lines), declarations


def move_final(source, declarations):
    """Make a subclass final in the source alone, since in a .pxd Cython then refuses its overriding methods.

    A `cpdef` method of a class that is not final checks on every call whether Python code has overridden it.
    """
    for name in _FINAL_SUBCLASS.findall(declarations):
        source, count = re.subn(rf"(?m)^class {name}\(", r"@cython.final\n@cython.cclass\n\g<0>", source)
        if count != 1:
            raise BuildError(f"{name} is declared final, but is not defined")
    return source, _FINAL_SUBCLASS.sub(r"\ncdef class \1(", declarations)


def return_statuses(source, declarations):
    """Make each function that returns None return a C status. Otherwise every call counts two references to None."""
    lines, tree, owner = source.encode().splitlines(keepends=True), ast.parse(source), None
    changed = []
    for line in declarations.splitlines(keepends=True):
        owner = found[1] if (found := re.match(r"cdef class (\w+)", line)) else owner
        if untyped := _UNTYPED.fullmatch(line):
            function = _definition(tree, owner if untyped[2] else None, untyped[4])
            if isinstance(function.returns, ast.Constant) and function.returns.value is None:
                # The status is a `bint`, so that None from a method that Python code overrides is one too.
                line = f"{untyped[1]}bint {untyped[3]} except -1\n"
                for end in [node for node in ast.walk(function) if isinstance(node, ast.Return) and not node.value]:
                    text = lines[end.lineno - 1]
                    lines[end.lineno - 1] = text[: end.end_col_offset] + b" 0" + text[end.end_col_offset :]
        changed.append(line)
    return b"".join(lines).decode(), "".join(changed)


def _definition(tree, owner, name):
    scopes = [node for node in tree.body if getattr(node, "name", None) == owner] if owner else [tree]
    for node in [node for scope in scopes for node in scope.body]:
        if getattr(node, "name", None) == name:
            return node
    raise BuildError(f"{name} is declared, but is not defined")


def prepare(source, declarations):
    """The source and the declarations as Cython is to see them."""
    for rewrite in (return_statuses, carry_class_options, move_final, share_inline_bodies):
        source, declarations = rewrite(source, declarations)
    return source, declarations
