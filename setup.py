"""Lists the packages, which come from four top-level folders, and compiles the translator's core.

The core is the same Python that is shipped as source. It stays uncompiled in an editable install, with
MAPDB_PURE=1, and where compiling fails, as it does without a C compiler.
"""

import ast
import marshal
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext

FOLDERS = {"mapdb": "mapdb", "cli": "mapdb.cli", "data": "mapdb.data", "migrations": "mapdb.migrations"}
LIBRARY = "mapdb_core"
# Under mapdb/. A class that is compiled can only be subclassed in a module that is compiled too.
CORE = ("llvm", "mangling", "rules", "spirv", "translate")
# What runs once for a module, or only for rare ones: compiling it would just slow the install.
UNCOMPILED = (
    "__init__.py",
    *("through_llvm.py", "llvm/editing.py", "llvm/isolation.py", "llvm/outdated.py", "llvm/worker.py"),
    *("rules/patterns.py", "rules/primitives.py", "rules/terms.py"),
    *("spirv/places.py", "spirv/specialisation.py", "vendor/*.py"),
    *("translate/options.py", "translate/pipeline.py", "translate/settings.py", "translate/steps.py"),
    *("legalise/atomics.py", "legalise/*_intrinsics.py", "legalise/packing.py", "legalise/storage.py"),
    *("legalise/odd_types.py", "legalise/variables.py", "legalise/wide_operations.py"),
    *("bindings/index_groups.py", "to_llvm/loops.py"),
    *("extensions/abort.py", "extensions/constant_data.py", "extensions/function_pointers.py"),
    *("extensions/alias_scopes.py", "extensions/inline_assembly.py", "translate/front_ends.py"),
    *("translate/device/*.py", "debug/notes.py", "spirv/assembly/*.py", "llvm/upgrading.py"),
    *("translate/priorities.py", "extensions/poison_freeze.py", "to_llvm/volatility.py"),
    *("bindings/annotation_fields.py", "to_spirv/aliases.py", "to_spirv/foreign_layout.py"),
    *("builtins/blocks.py", "builtins/switches.py"),
    *("to_llvm/annotations.py", "to_llvm/auxiliary.py", "to_llvm/folding.py", "to_llvm/matrices.py"),
    *("to_llvm/modes.py", "to_spirv/annotations.py", "to_spirv/aux_data.py", "to_spirv/loops.py"),
)
BUNDLED = (*CORE, "cli/translator", "generated")
BUNDLED_FILES = ("cli/__init__.py", "cli/spirv_main.py", "cli/startup.py", "files.py", "limits.py")
# A translation uses few of the many definitions in each of these, and none of them refers to another.
LOADED_IN_PARTS = ("generated/enums.py", "generated/builtins/[a-z]*.py")
PART_LOADER = """
import marshal
_PARTS = {parts!r}
def __getattr__(name):
    if name not in _PARTS:
        raise AttributeError(name)
    exec(marshal.loads(_PARTS[name]), globals())
    return globals()[name]
"""
# The C of the modules that are mostly arithmetic, which gain from being inlined into each other.
OPTIMISED = ("___bitstream.c", "___instruction_reader.c", "___instruction_writer.c", "___definitions.c")
PARTS = 24
MEMORY = "mapdb/memory.c"
# Exports the function that starts one module.
ENTRY = "PyObject *CPyInit_{name}(void); PyMODINIT_FUNC PyInit_{name}(void) {{ return CPyInit_{name}(); }}"


def packages() -> list[str]:
    found = list(FOLDERS.values())
    for folder, package in FOLDERS.items():
        found += [f"{package}.{name}" for name in find_namespace_packages(folder, exclude=["*__pycache__"])]
    return found


def core_sources() -> list[str]:
    paths = [path for package in CORE for path in Path("mapdb", package).rglob("*.py")]
    return sorted(str(path) for path in paths if not any(path.match(pattern) for pattern in UNCOMPILED))


class WithoutAnnotations(ast.NodeTransformer):
    """Python records each `Name: Final = 1` at import, which doubles the cost of thousands of constants."""

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        return ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else node


def bytecode(tree: ast.Module, source: Path) -> bytes:
    return marshal.dumps(compile(tree, source, "exec", dont_inherit=True))


def in_parts(module: ast.Module, source: Path) -> ast.Module:
    """Puts off each class and constant until it is asked for, with the functions that it names."""
    functions = {each.name: each for each in module.body if isinstance(each, ast.FunctionDef)}
    parts: dict[str, bytes] = {}
    at_once: list[ast.stmt] = []
    for statement in module.body:
        if isinstance(statement, ast.ClassDef | ast.Assign):
            name = (
                statement.name if isinstance(statement, ast.ClassDef) else ast.unparse(statement.targets[0])
            )
            named = [each.id for each in ast.walk(statement) if isinstance(each, ast.Name)]
            body: list[ast.stmt] = [functions[each] for each in named if each in functions]
            parts[name] = bytecode(ast.Module([*body, statement], []), source)
        elif not isinstance(statement, ast.FunctionDef):
            at_once.append(statement)
    return ast.Module(at_once + ast.parse(PART_LOADER.format(parts=parts)).body, [])


def write_bundle(folder: Path) -> None:
    """Bundles the bytecode of the translator's other modules. mapdb/compiled.py reads it."""
    compiled = {Path(source) for source in core_sources()}
    paths = [path for package in BUNDLED for path in (folder / "mapdb" / package).rglob("*.py")]
    paths += [folder / "mapdb" / name for name in BUNDLED_FILES]
    index: dict[str, tuple[str, int, int]] = {}
    contents = bytearray()
    for source in sorted({path.relative_to(folder) for path in paths} - compiled):
        tree = ast.parse((folder / source).read_bytes())
        if "generated" in source.parts:
            tree = WithoutAnnotations().visit(tree)
        if any(source.match(pattern) for pattern in LOADED_IN_PARTS):
            tree = in_parts(tree, source)
        code = bytecode(tree, source)
        name = ".".join(source.with_suffix("").parts).removesuffix(".__init__")
        index[name] = (str(source), len(contents), len(code))
        contents += code
    head = marshal.dumps(marshal.dumps(index))
    (folder / "mapdb" / f"bundle.{sys.implementation.cache_tag}").write_bytes(head + contents)


class BuildCore(build_ext):
    """Runs mypyc only when a wheel is really being built, and the C compiler on every processor."""

    def run(self) -> None:
        if self.editable_mode or self.inplace:
            self.extensions = []
        super().run()

    def build_extensions(self) -> None:
        try:
            self.try_compiler()
            self.extensions = [self.generate_c()]
            self.compile_c(self.extensions[0])
            write_bundle(Path(self.build_lib))
        except (Exception, SystemExit) as error:
            self.warn(f"mapdb's core stays pure Python, because compiling it failed: {error!r}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []

    def try_compiler(self) -> None:
        """Fails at once, before mypyc has run, if the compiler or Python's headers are missing."""
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        self.compiler.compile([str(probe)], self.build_temp)

    def generate_c(self) -> Extension:
        """The library, without the small ones that mypyc would load it by. See mapdb/compiled.py."""
        from mypyc.build import mypycify

        checking = ["--config-file=", "--follow-imports=silent", "--no-site-packages"]
        library, *loaders = mypycify(
            [*checking, f"--cache-dir={self.build_temp}", *core_sources()],
            # Most time is spent inside Python's own functions, so a higher level mostly builds more slowly.
            opt_level="1",
            debug_level="0",
            multi_file=True,
            group_name=LIBRARY,
            target_dir=self.build_temp,
        )
        # setuptools sets these only on the extensions that it was first given.
        vars(library).update(_needs_stub=False, _links_to_dynamic=False)
        # A warning from a newer compiler is no reason to give up.
        library.extra_compile_args = [arg for arg in library.extra_compile_args if arg != "-Werror"]
        entries = [ENTRY.format(name=loader.name.replace(".", "___")) for loader in loaders]
        library.sources = [
            *library.sources,
            MEMORY,
            self.written("entries.c", ["#include <Python.h>", *entries]),
        ]
        return cast("Extension", library)

    def written(self, name: str, lines: list[str]) -> str:
        path = Path(self.build_temp, name)
        path.write_text("\n".join(lines) + "\n")
        return str(path)

    def compile_c(self, library: Extension) -> None:
        """Every module's C starts with the same long headers, so several are compiled as one."""
        sources = [str(source) for source in library.sources]
        modules = [source for source in sources if Path(source).name.startswith("__native_mapdb___")]
        hot = [source for source in modules if source.endswith(OPTIMISED)]
        usual = [source for source in modules if source not in hot]
        parts = [(hot, "-O2"), *[(usual[start::PARTS], "-O1") for start in range(PARTS)]]
        jobs = [
            (self.written(f"part{number}.c", [f'#include "{Path(each).name}"' for each in part]), level)
            for number, (part, level) in enumerate(parts)
        ]
        jobs += [(source, "-O1") for source in sources if source not in modules]

        def compile_part(job: tuple[str, str]) -> str:
            source, level = job
            flags = [level if flag == "-O1" else flag for flag in library.extra_compile_args]
            if sys.platform == "linux" and source != MEMORY:
                flags += ["-fno-plt", "-DPyLong_FromLong=mapdb_integer"]
            objects: list[str] = self.compiler.compile(
                [source], self.build_temp, include_dirs=library.include_dirs, extra_postargs=flags
            )
            return objects[0]

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            library.extra_objects, library.sources = list(pool.map(compile_part, jobs)), []
        self.build_extension(library)


compiles = sys.implementation.name == "cpython" and os.environ.get("MAPDB_PURE", "0") in ("", "0")
# A plain script starts sooner than pip's launcher, but its first line cannot name just any Python.
is_plain = compiles and os.name == "posix" and " " not in sys.executable and len(sys.executable) < 120
launchers = ["mapdb = mapdb.cli.main:main", "mapdb-spirv = mapdb.cli.spirv_main:main"]
# A build folder that was kept would put an earlier build's compiled modules into this one.
with TemporaryDirectory(prefix="mapdb-build-") as build_folder:
    setup(
        packages=packages(),
        entry_points={"console_scripts": launchers[:1] if is_plain else launchers},
        scripts=["cli/mapdb-spirv"] if is_plain else [],
        # A stand-in that makes the wheel specific to this platform. `BuildCore` replaces it.
        ext_modules=[Extension(LIBRARY, [MEMORY])] if compiles else [],
        cmdclass={"build_ext": BuildCore},
        options={"build": {"build_base": build_folder}},
    )
