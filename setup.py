"""Compiles each module that has a .pxd beside it. Without a C compiler the same files run interpreted.

RAGPARSE_BUILD=interpreted skips compiling. RAGPARSE_BUILD=checked compiles with AddressSanitizer, for fuzzing.
"""

import os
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
# Modules of integer constants. Each is declared to Cython as a C enum, so `tags.DIV` costs nothing.
CONSTANTS = [
    "codes",
    "kinds",
    "limits",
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


def declare_constants(module):
    values = runpy.run_path(f"ragparse/{module}.py")
    lines = [f"    {name} = {value}\n" for name, value in values.items() if name.isupper() and isinstance(value, int)]
    declaration, target = "cdef enum:\n" + "".join(lines), GENERATED / f"ragparse/{module}.pxd"
    # An unchanged file keeps its date, so that a rebuild compiles only what changed.
    if not target.exists() or target.read_text() != declaration:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(declaration)


def extensions():
    for module in CONSTANTS:
        declare_constants(module)
    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    sanitizer = ["-fsanitize=address", "-O1", "-g"] if MODE == "checked" else []
    modules = [
        Extension(
            ".".join(path.with_suffix("").parts),
            [str(path.with_suffix(".py"))],
            extra_compile_args=flags + sanitizer,
            extra_link_args=sanitizer,
        )
        for path in sorted(Path("ragparse").rglob("*.pxd"))
    ]
    return cythonize(
        modules, build_dir=str(GENERATED), include_path=[str(GENERATED), "."], compiler_directives=DIRECTIVES
    )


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
