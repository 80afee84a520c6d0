"""Compiles each module that has a .pxd beside it. Without a C compiler the same files run interpreted.

RAGPARSE_BUILD=interpreted skips compiling, and RAGPARSE_BUILD=plain skips the profile that guides it.
RAGPARSE_BUILD=checked compiles with AddressSanitizer, for fuzzing.
"""

import multiprocessing
import os
import subprocess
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
# Where the time goes. gcc compiles these twice: to count their branches while training, and to make use of the counts.
PROFILED = """tokenizer elements writer classifier lookup flow run renderer escaper links addresses code_block cells
    held_table grid containers structure layout chunker cutter placed builder blocks buffer tag styles reading survey
    wording features context verdicts window""".split()
COUNTING, GUIDED = ["-fprofile-generate"], ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"]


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
        if self.compiler_works([]):
            self.parallel = os.cpu_count()
            # A build in place is a developer's, and must be quick. clang refuses the flags of the second pass.
            is_guided = MODE == "compiled" and not (self.is_in_place or self.editable_mode)
            if is_guided and self.compiler.compiler_type == "unix" and self.compiler_works([*GUIDED, "-Werror"]):
                self.build_with_profile()
            else:
                super().build_extensions()
        else:
            self.warn("no C compiler or Python headers found: ragparse will run interpreted, and far slower")
            self.extensions = []

    def run(self):
        self.is_in_place = self.inplace  # setuptools clears this while it builds
        super().run()

    def build_with_profile(self):
        """If the training cannot run, as in a cross build, the second pass finds no counts and is a plain one."""
        everything = self.extensions
        profiled = [module for module in everything if module.name.rpartition(".")[2] in PROFILED]
        plain_flags = [(module.extra_compile_args, module.extra_link_args) for module in profiled]
        for counts in Path(self.build_temp).rglob("*.gcda"):
            counts.unlink()
        self.force = True
        for flags, self.extensions in ((COUNTING, everything), (GUIDED, profiled)):
            for module, (compiling, linking) in zip(profiled, plain_flags, strict=True):
                module.extra_compile_args, module.extra_link_args = compiling + flags, linking + flags
            super().build_extensions()
            if flags is COUNTING:
                self.train()
        self.extensions = everything

    def train(self):
        # The copy in the build's folder must be the one that is imported. pip's own path has the dependencies.
        script = f"import runpy, sys; sys.path.insert(0, {self.build_lib!r}); runpy.run_path('tools/training.py')"
        if subprocess.run([sys.executable, "-B", "-P", "-c", script]).returncode:
            self.warn("the training failed, so ragparse is compiled without a profile, and is a little slower")

    def compiler_works(self, flags):
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder, extra_postargs=flags)
            except (CCompilerError, ExecError, PlatformError, OSError):
                return False
        return True


setup(ext_modules=[] if MODE == "interpreted" else extensions(), cmdclass={"build_ext": BuildIfPossible})
