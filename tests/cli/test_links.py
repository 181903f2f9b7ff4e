"""mapdb-spirv in llvm-spirv's place: links, response files, and the flags that drivers pass."""

import os
import subprocess

import pytest

from support import tools
from support.commands import invoke

BLUR = tools.ROOT / "examples/blur.ll"


@pytest.fixture(scope="module")
def links(tmp_path_factory):
    folder = tmp_path_factory.mktemp("links")
    invoke("shim", "--llvm=14", "--llvm=15", "--llvm=19", folder)
    invoke("shim", folder)
    (folder / "blur.spv").write_bytes(run(folder / "llvm-spirv", BLUR, "-o", "-"))
    return folder


def run(*command, status=0, **variables):
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, check=False)
    assert done.returncode == status, done.stderr.decode()
    return done.stderr if status else done.stdout


@pytest.mark.parametrize(("suffix", "version"), [("-14", "14.0.0"), ("-19", "19.1.0"), ("", "22.1.0")])
def test_the_version_is_that_of_the_link(links, suffix, version):
    assert f"LLVM version {version}\n".encode() in run(links / f"llvm-spirv{suffix}", "--version")


@pytest.mark.parametrize("llvm", [14, 19])
def test_a_link_writes_bitcode_for_its_llvm(links, llvm):
    bitcode = run(links / f"llvm-spirv-{llvm}", "-r", links / "blur.spv", "-o", "-")
    assert b"define spir_kernel" in tools.run(f"llvm-dis-{llvm}", stdin=bitcode)


@pytest.mark.parametrize(
    ("link", "flags", "dialect", "is_opaque"),
    [
        ("llvm-spirv-14", [], "", False),
        ("llvm-spirv-14", ["--dialect=llvm22"], "", True),
        ("llvm-spirv-14", [], "llvm22", True),
        ("llvm-spirv-14", ["--emit-opaque-pointers"], "", True),
        ("llvm-spirv-19", ["-opaque-pointers=0"], "", False),
    ],
)
def test_flags_and_variables_win_over_the_link(links, link, flags, dialect, is_opaque):
    text = run(links / link, "-r", "-S", *flags, links / "blur.spv", "-o", "-", MAPDB_DIALECT=dialect)
    assert (b"addrspace(1)*" not in text) == is_opaque


def test_another_program_is_replaced_only_by_force(tmp_path):
    (tmp_path / "llvm-spirv").write_text("theirs")
    assert "--force" in invoke("shim", tmp_path, status=1).stderr
    assert (tmp_path / "llvm-spirv").read_text() == "theirs"
    invoke("shim", "--force", tmp_path)
    assert (tmp_path / "llvm-spirv").resolve().name == "mapdb-spirv"


def test_response_files_nest_and_may_be_saved_on_windows(links, tmp_path):
    inner, outer, output = tmp_path / "inner", tmp_path / "outer", tmp_path / "a b.spv"
    inner.write_text(f'-o "{output}"')
    outer.write_bytes(f"\ufeff'{BLUR}'\r\n--spirv-lower-const-expr\r\n@{inner}\r\n".encode())
    run(links / "llvm-spirv", f"@{outer}")
    assert output.read_bytes() == (links / "blur.spv").read_bytes()


def test_a_response_file_that_names_itself_is_refused(links, tmp_path):
    flags = tmp_path / "flags"
    flags.write_text(f"@{flags}")
    assert b"does one name itself?" in run(links / "llvm-spirv", f"@{flags}", status=2)


def test_assembly_is_what_spirv_as_reads_and_is_an_input_too(links, tmp_path):
    translator, assembly = links / "llvm-spirv", tmp_path / "blur.spvasm"
    run(translator, "--spirv-tools-dis", "--out-dir", tmp_path, BLUR)
    assert run(translator, "-to-text", "--spirv-tools-dis", links / "blur.spv", "-o", "-") == (
        assembly.read_bytes()
    )
    assembled = tools.run("spirv-as", assembly, "-o", "-")
    header = 20
    assert run(translator, "-to-binary", assembly, "-o", "-")[header:] == assembled[header:]


def test_clang_finds_the_link(links):
    command = ["--target=spirv64", "-S", tools.ROOT / "examples/blur.cl", "-o", "-"]
    assembly = run(tools.tool("clang-15"), *command, PATH=f"{links}{os.pathsep}{os.environ['PATH']}")
    assert b"OpEntryPoint Kernel" in assembly
