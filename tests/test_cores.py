"""The compiled core and the pure one: how each is built, and that they give the same bytes."""

import os
import random
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import mapdb
from mapdb.version import version_line
from support import tools

TRANSLATOR = [sys.executable, "-P", "-m", "mapdb.cli.spirv_main"]
PACKAGE = Path(mapdb.__file__).parent


def build(hook, tree, folder, **variables):
    """Calls a hook of the build back end as pip does, and gives the file that it made."""
    pytest.importorskip("setuptools", minversion="77")
    call = f"import sys; from setuptools import build_meta; build_meta.{hook}(sys.argv[1])"
    environment = {**os.environ, "MAPDB_PURE": "", **variables}
    subprocess.run([sys.executable, "-P", "-c", call, folder], cwd=tree, env=environment, check=True)
    (made,) = folder.iterdir()
    return made


@pytest.fixture(scope="module")
def unpacked_archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    ignored = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist", "*venv")
    shutil.copytree(tools.ROOT, folder / "tree", ignore=ignored)
    shutil.unpack_archive(build("build_sdist", folder / "tree", folder / "dist"), folder)
    return folder / f"mapdb-{mapdb.__version__}"


@pytest.mark.parametrize("variables", [{"MAPDB_PURE": "1"}, {"CC": "no-such-compiler"}], ids=str)
def test_the_source_archive_builds_without_compiling(unpacked_archive, tmp_path, variables):
    with zipfile.ZipFile(build("build_wheel", unpacked_archive, tmp_path / "dist", **variables)) as wheel:
        wheel.extractall(tmp_path / "site")
    assert (tmp_path / "site/mapdb/data/builtins/math.yaml").exists()
    version = subprocess.check_output([*TRANSLATOR, "--version"], env=importing_from(tmp_path / "site"))
    assert b"pure Python core" in version


def test_an_editable_install_compiles_nothing(unpacked_archive, tmp_path):
    with zipfile.ZipFile(build("build_editable", unpacked_archive, tmp_path / "dist")) as wheel:
        assert not [name for name in wheel.namelist() if name.endswith(".so")]
    assert not list(unpacked_archive.rglob("*.so"))


def importing_from(folder):
    return {**os.environ, "PYTHONPATH": str(folder)}


@pytest.fixture(scope="module")
def pure_environment(tmp_path_factory):
    """Selects a copy of the installed package that lacks its compiled modules."""
    if "compiled" not in version_line():
        pytest.skip("the core is not compiled; install with `pip install .` to compare the two")
    folder = tmp_path_factory.mktemp("pure")
    shutil.copytree(PACKAGE, folder / "mapdb", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    environment = importing_from(folder)
    assert b"pure" in subprocess.check_output([*TRANSLATOR, "--version"], env=environment)
    return environment


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("modules")
    for source in (tools.ROOT / "examples/blur.cl", tools.ROOT / "benchmarks/short.cl"):
        for llvm, flags in (15, "-O0"), (22, "-O2"), (22, "-O2 -g"):
            bitcode = tools.compile_opencl(source.read_text(), *flags.split(), llvm=llvm)
            (folder / f"{source.stem}-{llvm}{flags}.bc").write_bytes(bitcode)
    return [*folder.iterdir(), tools.ROOT / "examples/blur.ll", tools.ROOT / "examples/acme.ll"]


def outputs_of_both(pure_environment, folder, flags, inputs):
    results = []
    for name, environment in ("compiled", None), ("pure", pure_environment):
        command = [*TRANSLATOR, *flags.split(), *inputs, "--out-dir", folder / name]
        assert subprocess.run(command, env=environment, check=False).returncode in (0, 1)
        results.append({path.name: path.read_bytes() for path in (folder / name).iterdir()})
    return results


@pytest.mark.parametrize("flags", ["", "--spirv-text --spirv-mem2reg --spirv-ext=+all"])
def test_both_cores_write_the_same_spirv(pure_environment, modules, tmp_path, flags):
    compiled, pure = outputs_of_both(pure_environment, tmp_path, flags, modules)
    assert len(compiled) == len(modules)
    assert compiled == pure


@pytest.mark.parametrize("flags", ["-r", "-r -S --spirv-target-env=SPV-IR", "-r -S --dialect=llvm14"])
def test_both_cores_write_the_same_llvm_and_refuse_the_same(pure_environment, modules, tmp_path, flags):
    chance = random.Random(0)
    for module in modules:
        spirv = mapdb.to_spirv(module.read_bytes())
        (tmp_path / f"{module.name}.spv").write_bytes(spirv)
        for number in range(10):
            damaged = bytearray(spirv)
            damaged[chance.randrange(20, len(spirv), 4)] = chance.randrange(64)
            (tmp_path / f"{module.name}.{number}.spv").write_bytes(damaged)
    compiled, pure = outputs_of_both(pure_environment, tmp_path, flags, list(tmp_path.iterdir()))
    assert len(modules) <= len(compiled) < 11 * len(modules)
    assert compiled == pure
