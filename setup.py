"""Lists the packages, which come from four top-level folders, and compiles the translator's core.

The core is the same Python that is shipped as source. It stays uncompiled in an editable install, with
MAPDB_PURE=1, and where there is no working C compiler.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

FOLDERS = {"mapdb": "mapdb", "cli": "mapdb.cli", "data": "mapdb.data", "migrations": "mapdb.migrations"}
LIBRARY = "mapdb_core"
# Under mapdb/. A class that is compiled can only be subclassed in a module that is compiled too.
CORE = ("llvm", "mangling", "rules", "spirv", "translate")
# What runs once for a module, or only for rare ones: compiling it would just slow the install.
UNCOMPILED = (
    "__init__.py",
    *("llvm/bitcode.py", "llvm/editing.py", "llvm/isolation.py", "llvm/outdated.py", "llvm/worker.py"),
    *("rules/patterns.py", "rules/primitives.py", "rules/terms.py"),
    *("spirv/places.py", "spirv/specialisation.py", "translate/settings.py", "vendor/*.py"),
    *("legalise/atomics.py", "legalise/*_intrinsics.py", "legalise/packing.py", "legalise/storage.py"),
    *("legalise/odd_types.py", "legalise/variables.py", "legalise/wide_operations.py"),
    *("builtins/blocks.py", "builtins/switches.py"),
    *("to_llvm/annotations.py", "to_llvm/auxiliary.py", "to_llvm/folding.py", "to_llvm/matrices.py"),
    *("to_llvm/modes.py", "to_spirv/annotations.py", "to_spirv/aux_data.py", "to_spirv/loops.py"),
)


def packages() -> list[str]:
    found = list(FOLDERS.values())
    for folder, package in FOLDERS.items():
        found += [f"{package}.{name}" for name in find_namespace_packages(folder, exclude=["*__pycache__"])]
    return found


def core_sources() -> list[str]:
    paths = [path for package in CORE for path in Path("mapdb", package).rglob("*.py")]
    return sorted(str(path) for path in paths if not any(path.match(pattern) for pattern in UNCOMPILED))


class BuildCore(build_ext):
    """Runs mypyc only when a wheel is really being built, and the C compiler on every processor."""

    def run(self) -> None:
        if self.editable_mode or self.inplace:
            self.extensions = []
        super().run()

    def build_extensions(self) -> None:
        if not self.compiler_works():
            self.warn("there is no C compiler with Python's headers, so mapdb's core stays pure Python")
            self.extensions = []
            return
        from mypyc.build import mypycify

        checking = ["--config-file=", "--follow-imports=silent", f"--cache-dir={self.build_temp}"]
        self.extensions = mypycify(
            [*checking, *core_sources()],
            opt_level="1",
            debug_level="0",
            multi_file=True,
            group_name=LIBRARY,
            target_dir=self.build_temp,
        )
        for extension in self.extensions:
            extension._needs_stub = extension._links_to_dynamic = False
            # A warning from a newer compiler must not stop an install.
            extension.extra_compile_args = [arg for arg in extension.extra_compile_args if arg != "-Werror"]
        # The first is the library. The others, one for each module, only load it.
        library, *loaders = self.extensions
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = pool.map(partial(self.compile_part, library), library.sources)
            library.extra_objects, library.sources = list(objects), []
            list(pool.map(self.build_extension, [library, *loaders]))

    def compile_part(self, library: Extension, source: str) -> str:
        return self.compiler.compile(
            [source],
            self.build_temp,
            include_dirs=library.include_dirs,
            extra_postargs=library.extra_compile_args,
        )[0]

    def compiler_works(self) -> bool:
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        try:
            objects = self.compiler.compile([str(probe)], self.build_temp)
            self.compiler.link_shared_object(objects, str(probe.with_suffix(".linked")))
        except (CCompilerError, ExecError, PlatformError, OSError):
            return False
        return True


compiles = sys.implementation.name == "cpython" and os.environ.get("MAPDB_PURE", "0") in ("", "0")
# A build folder that was kept would put an earlier build's compiled modules into this one.
with TemporaryDirectory(prefix="mapdb-build-") as build_folder:
    setup(
        packages=packages(),
        # A stand-in that makes the wheel specific to this platform. `BuildCore` replaces it.
        ext_modules=[Extension(LIBRARY, [])] if compiles else [],
        cmdclass={"build_ext": BuildCore},
        options={"build": {"build_base": build_folder}},
    )
