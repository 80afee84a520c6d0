"""Compiles each module that has a .pxd beside it. Without a C compiler the same files run interpreted.

RAGPARSE_BUILD=interpreted skips compiling. RAGPARSE_BUILD=checked compiles with AddressSanitizer, for fuzzing.
"""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

sys.path.insert(0, str(Path(__file__).parent / "tools"))
import cython_sources as tools

MODE = os.environ.get("RAGPARSE_BUILD", "compiled")
GENERATED = Path("build/cython")
CHANGED = []  # the suffixes of the generated files that differ from the last build's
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


def extensions():
    for path in tools.constant_modules(Path()):
        generate(path.with_suffix(".pxd"), tools.declare_constants(Path(), path))
    for package in Path("ragparse").rglob("__init__.py"):
        generate(package, "")
    flags = [] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv", "-fno-plt"]
    sanitizer = ["-fsanitize=address", "-O1", "-g"] if MODE == "checked" else []
    modules = []
    for path in sorted(Path("ragparse").rglob("*.pxd")):
        source, declarations = path.with_suffix(".py").read_text("utf-8"), path.read_text("utf-8")
        if path == tools.NATIVE:
            generate(path, declarations)
            continue
        try:
            source, declarations = tools.prepare(source, declarations)
        except tools.BuildError as error:
            raise SystemExit(f"{path}: {error}") from None
        generate(path, declarations)
        name, sources = ".".join(path.with_suffix("").parts), [generate(path.with_suffix(".py"), source)]
        modules.append(Extension(name, sources, extra_compile_args=flags + sanitizer, extra_link_args=sanitizer))
    return cythonize(
        modules,
        include_path=[str(GENERATED)],
        compiler_directives=DIRECTIVES,
        # Cython misses some dependencies on a .pxd, and a module built against an old one reads the wrong memory.
        force=".pxd" in CHANGED,
        # A worker that is not forked would run this script again.
        nthreads=os.cpu_count() if multiprocessing.get_all_start_methods()[0] == "fork" else 0,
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
