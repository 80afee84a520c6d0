"""Compiles each module that has a .pxd beside it. Without a C compiler the same files run interpreted.

RAGPARSE_BUILD=interpreted skips compiling. RAGPARSE_BUILD=checked compiles with AddressSanitizer, for fuzzing.
"""

import ast
import os
import re
import runpy
import sys
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

MODE = os.environ.get("RAGPARSE_BUILD", "compiled")
GENERATED = Path("build/cython")
CHANGED = []  # the suffixes of the generated files that differ from the last build's
# Modules of integer constants. Each is declared to Cython as a C enum, so `tags.DIV` costs nothing.
CONSTANTS = [
    "codes",
    "kinds",
    "limits",
    "content/columns",
    "content/regions",
    "html/attributes",
    "html/states",
    "html/tags",
    "html/traits",
    "writer/clues",
    "writer/hazards",
    "writer/roles",
    "writer/spans",
]
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "cdivision": True,
    "auto_pickle": False,
}


def generate(path, text):
    """Write a file for Cython. An unchanged one keeps its date, so that a rebuild compiles only what changed."""
    target = GENERATED / path
    if not target.exists() or target.read_text("utf-8") != text:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, "utf-8")
        CHANGED.append(target.suffix)
    return str(target)


def declare_constants(module):
    values = runpy.run_path(f"ragparse/{module}.py")
    lines = [f"    {name} = {value}\n" for name, value in values.items() if name.isupper() and isinstance(value, int)]
    generate(f"ragparse/{module}.pxd", "cdef enum:\n" + "".join(lines))


def share_inline_bodies(source, declarations):
    """Move the body of each `cdef inline` function from the .py to the .pxd, where other modules can inline it.

    A call between compiled modules goes through a pointer, which costs more than most of these functions do.
    Methods of subclasses stay: for them `inline` only means that they are not virtual.
    """
    lines, tree = source.splitlines(keepends=True), ast.parse(source)
    owners = [tree, *(node for node in tree.body if isinstance(node, ast.ClassDef) and not node.bases)]
    for owner, function in [(scope, node) for scope in owners for node in scope.body]:
        if isinstance(function, ast.FunctionDef):
            start = 0 if owner is tree else declarations.find(f"cdef class {owner.name}:")
            pattern = re.compile(rf"^{' ' * function.col_offset}cdef (inline )?[\w ]*\b{function.name}\(.*", re.M)
            found = pattern.search(declarations, start)
            if found and found[1]:
                body = "".join(lines[function.body[0].lineno - 1 : function.end_lineno])
                declarations = f"{declarations[: found.end()]}:\n{body}{declarations[found.end() :]}"
                for number in range(function.lineno - 1, function.end_lineno):
                    lines[number] = "\n"
    return "".join(lines), declarations


def carry_class_options(source, declarations):
    """Cython reads `no_gc` and `freelist` only where a class is defined, so copy them there."""
    for options, name in re.findall(r"((?:@cython.(?:no_gc|freelist).*\n)+)cdef class (\w+)", declarations):
        source = source.replace(f"\n\nclass {name}:", f"{options}@cython.cclass\nclass {name}:")
    return source.replace('"""\n\n', '"""\nimport cython\n', 1)


def extensions():
    for module in CONSTANTS:
        declare_constants(module)
    for package in Path("ragparse").rglob("__init__.py"):
        generate(package, "")
    flags = [] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv", "-fno-plt"]
    sanitizer = ["-fsanitize=address", "-O1", "-g"] if MODE == "checked" else []
    modules = []
    for path in sorted(Path("ragparse").rglob("*.pxd")):
        source, declarations = share_inline_bodies(path.with_suffix(".py").read_text("utf-8"), path.read_text("utf-8"))
        generate(path, declarations)
        if declarations.startswith("cdef extern"):
            continue
        name, sources = (
            ".".join(path.with_suffix("").parts),
            [generate(path.with_suffix(".py"), carry_class_options(source, declarations))],
        )
        modules.append(Extension(name, sources, extra_compile_args=flags + sanitizer, extra_link_args=sanitizer))
    # Cython misses some dependencies on a .pxd, and a module built against an old one reads the wrong memory.
    return cythonize(modules, include_path=[str(GENERATED)], compiler_directives=DIRECTIVES, force=".pxd" in CHANGED)


class BuildIfPossible(build_ext):
    """Only a missing compiler is forgiven: a module that fails to compile fails the install."""

    def build_extensions(self):
        if self.compiler_works():
            self.parallel = os.cpu_count()
            super().build_extensions()
        else:
            self.warn("no C compiler or Python headers found: ragparse will run interpreted, and far slower")
            self.extensions = []

    def compiler_works(self):
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder)
            except (CCompilerError, ExecError, PlatformError, OSError):
                return False
        return True


setup(ext_modules=[] if MODE == "interpreted" else extensions(), cmdclass={"build_ext": BuildIfPossible})
