"""`mapdb-spirv` and `mapdb translate`."""

import os
import pty
import re
import resource
import shlex
import subprocess
import sys
from array import array
from pathlib import Path

import pytest

import mapdb
from mapdb.cli.translator.flags import FLAGS, NOT_IMPLEMENTED, dashed, help_text
from mapdb.cli.translator.running import run
from support import tools
from support.spirv_modules import KERNEL, LLVM_KERNEL

EXECUTABLE = [sys.executable, "-m", "mapdb.cli.spirv_main"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("kernel.ll").write_text(LLVM_KERNEL)
    Path("sum.spv").write_bytes(mapdb.spirv_to_binary(KERNEL.replace("popcount 13", "popcount 7")))


@pytest.fixture
def spirv(capsys):
    """Runs a command line that must end with `status`, and gives what it printed."""

    def invoke(line, status=0):
        found = run(shlex.split(line), "mapdb-spirv")
        printed = capsys.readouterr()
        assert found == status, printed.err
        return printed.out + printed.err

    return invoke


@pytest.mark.parametrize(
    ("line", "output", "start"),
    [
        ("kernel.ll", "kernel.spv", b"\x03\x02\x23\x07"),
        ("kernel.ll -spirv-text", "kernel.spt", b"119734787 "),
        ("--to-text sum.spv", "sum.spt", b"119734787 "),
        ("-r sum.spv", "sum.bc", b"BC\xc0\xde"),
        ("-s kernel.ll", "kernel.regularized.bc", b"BC\xc0\xde"),
        ("kernel.ll --spirv-use-llvm-backend-target", "kernel.spv", b"\x03\x02\x23\x07"),
        ("--r -S -o=x -- sum.spv", "x", b""),
    ],
)
def test_output_names(spirv, line, output, start):
    assert spirv(line) == ""
    assert Path(output).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("flags", "present", "absent"),
    [
        ("", " mad ", "FMul"),
        ("--spirv-replace-fmuladd-with-ocl-mad=false", "FMul", " mad "),
        ("--spirv-allow-unknown-intrinsics --spirv-debug-info-version=legacy", " mad ", "Debug"),
        ("-spirv-ext-inst none", "FMul", " mad "),
        ("-spirv-fp-contract=off", "ExecutionMode", "FMul"),
    ],
)
def test_flags_on_the_way_to_spirv(spirv, flags, present, absent):
    text = spirv(f"kernel.ll -spirv-text -o - {flags}")
    assert present in text
    assert absent not in text


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", "_Z8popcount"),
        ("--spirv-target-env SPV-IR", "__spirv_ocl_popcount"),
        ("-spirv-target-env=SPV-IR --spirv-target-env=CL2.0", "_Z8popcount"),
        ("--spirv-gen-kernel-arg-name-md", '!{!"out"}'),
        ("--dialect=llvm14", "i32 addrspace(1)* %out"),
        ("-spec-const '5:i32:1 5:i32:-9'", "(i32 -9)"),
        ("--spec-const=5:f32:0x1p0", "(i32 1065353216)"),
    ],
)
def test_flags_on_the_way_back(spirv, flags, expected):
    assert expected in spirv(f"-r -S sum.spv -o - {flags}")


@pytest.mark.parametrize(("flag", "status"), [("", 0), ("=llvm.x,llvm.acme", 0), ("=llvm.x", 1)])
def test_unknown_intrinsics_by_prefix(spirv, flag, status):
    Path("acme.ll").write_text(LLVM_KERNEL.replace("llvm.fmuladd", "llvm.acme"))
    assert "llvm.acme" in spirv(f"--spirv-allow-unknown-intrinsics{flag} acme.ll -spirv-text -o -", status)


def test_the_environment_gives_defaults(spirv, monkeypatch):
    monkeypatch.setenv("MAPDB_DIALECT", "llvm14")
    assert "i32 addrspace(1)*" in spirv("-r -S sum.spv -o -")
    assert "ptr addrspace(1)" in spirv("-r -S sum.spv -o - --dialect llvm22")
    monkeypatch.setenv("MAPDB_LLVM_BIN", os.path.dirname(os.path.realpath(tools.tool("llvm-as-14"))))
    spirv("-r sum.spv")
    assert b"i32 addrspace(1)*" in tools.run("llvm-dis-14", "sum.bc", "-o", "-")


def test_listings(spirv):
    assert spirv("--spec-const-info sum.spv").splitlines() == [
        "Number of scalar specialization constants in the module = 1",
        "Spec const id = 5, size in bytes = 4, type = i32",
    ]
    peer = tools.run("llvm-spirv-19", "--spirv-print-report", "sum.spv").decode()
    assert spirv("--spirv-print-report sum.spv") == peer


def test_version(spirv):
    assert re.fullmatch(rf"mapdb {mapdb.__version__} \((pure Python|compiled) core\)\n", spirv("-version"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("kernel.ll --spirv-txt", "did you mean --spirv-text?"),
        ("kernel.ll -spirv-expand-step", "--spirv-expand-step is not implemented"),
        ("-r sum.spv --spirv-tools-dis", "cannot be used together"),
        ("kernel.ll -o", "-o needs a value"),
        ("kernel.ll --spirv-max-version=2.0", "must be one of 1.0, 1.1"),
        ("kernel.ll --spirv-ext=SPV_KHR_fma", "led by + or -"),
        ("kernel.ll --spirv-ext=+SPV_KHR_linkonce", "did you mean SPV_KHR_linkonce_odr?"),
        ("kernel.ll --dialect=llvm3", "the dialect must be one of"),
        ("kernel.ll -S", "-S goes with -r"),
        ("kernel.ll -j many", "-j needs a number"),
        ("kernel.ll sum.spv -o x", "for several, use only --out-dir"),
        ("kernel.ll a/kernel.bc --out-dir x", "but so would kernel.ll"),
        ("-to-binary sum.spv", "it is the input"),
        ("-r -to-text sum.spv", "cannot be used together"),
        ("-r sum.spv --spec-const=5", "needs ID:TYPE:VALUE"),
        ("-r sum.spv --spec-const=4:i32:1", "no specialisation constant 4"),
        ("-r sum.spv --spec-const=5:i64:1", "is an i32, not an i64"),
        ("-r sum.spv --spec-const=5:i32:4294967296", "does not fit"),
    ],
)
def test_wrong_command_lines(spirv, line, message):
    assert message in spirv(line, status=2)
    assert sorted(os.listdir()) == ["kernel.ll", "sum.spv"]


def test_a_failure_is_one_line_and_keeps_the_earlier_output(spirv):
    Path("out").write_text("earlier")
    message = "mapdb-spirv: error: sum.spv: this is SPIR-V, not LLVM IR; to translate it back, add -r\n"
    assert spirv("sum.spv -o out", status=1) == message
    assert Path("out").read_text() == "earlier"


def test_the_way_back_allows_every_extension_until_told_otherwise(spirv):
    Path("a.spt").write_text(KERNEL.replace("5 ExtInstImport", '4 Extension "SPV_KHR_fma"\n5 ExtInstImport'))
    spirv("-r a.spt --spirv-ext=+SPV_KHR_abort")
    spirv("-r a.spt --spirv-ext=-all --spirv-ext=+SPV_KHR_fma")
    assert "add --spirv-ext=+SPV_KHR_fma" in spirv("-r a.spt --spirv-ext=+all,-SPV_KHR_fma", status=1)


@pytest.mark.parametrize("jobs", ["-j1", "-j 2"])
def test_a_failing_input_does_not_stop_the_others(jobs):
    Path("empty.ll").touch()
    command = [*EXECUTABLE, "empty.ll", "kernel.ll", "absent.bc", "--out-dir=out/deep", *jobs.split()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    places = [line.removeprefix("mapdb-spirv: ").split(": ")[:2] for line in done.stderr.splitlines()]
    assert places == [["error", "empty.ll"], ["error", "absent.bc"], ["2 of 3 inputs failed"]]
    assert os.listdir("out/deep") == ["kernel.spv"]


def test_a_terminal_shows_progress():
    Path("other.spv").write_bytes(Path("sum.spv").read_bytes())
    screen, terminal = pty.openpty()
    command = [*EXECUTABLE, "-to-text", "sum.spv", "other.spv"]
    subprocess.run(command, stderr=terminal, env={**os.environ, "TERM": "xterm"}, check=True)
    os.close(terminal)
    assert b"2/2" in os.read(screen, 1 << 16)
    os.close(screen)


def test_pipes_whatever_the_seed_and_locale():
    expected = mapdb.to_llvm(KERNEL).encode()
    for seed, locale in (("1", "C"), ("2", "C.UTF-8")):
        env = {**os.environ, "PYTHONHASHSEED": seed, "LC_ALL": locale, "PYTHONUTF8": "0"}
        done = subprocess.run([*EXECUTABLE, "-r", "-S"], input=KERNEL.encode(), capture_output=True, env=env)
        assert done.stdout == expected


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*EXECUTABLE, "kernel.ll", "-o", "-"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_huge_id_bound_allocates_nothing():
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (256 << 20, 256 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    words = array("I", mapdb.spirv_to_binary(KERNEL.replace(" 13", " 4294967294")))
    assert words[3] == 0xFFFFFFFF
    done = subprocess.run([*EXECUTABLE, "-r", "-S"], input=bytes(words), capture_output=True, preexec_fn=cap)
    assert done.stdout.decode() == mapdb.to_llvm(KERNEL)


def test_start_up_imports_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *EXECUTABLE[1:], "kernel.ll"], capture_output=True
    )
    imported = {line.split()[-1] for line in done.stderr.decode().splitlines()}
    assert "mapdb.translate.pipeline" in imported
    assert not imported & {"click", "rich", "yaml", "sqlalchemy", "pandas", "llvmlite", "multiprocessing"}


def test_regularising_leaves_what_spirv_can_hold(spirv):
    Path("odd.ll").write_text('target triple = "spir64"\ndefine internal i24 @odd() { ret i24 0 }')
    assert "define internal spir_func i32 @odd" in spirv("-s -S odd.ll -o -")


def test_every_flag_is_in_the_help_and_the_manual():
    manual = (tools.ROOT / "docs/translating.md").read_text()
    comparison = (tools.ROOT / "docs/llvm-spirv.md").read_text()
    for flag in FLAGS.values():
        assert f"\n  {flag.spelled()}" in help_text("mapdb-spirv")
        assert f"`{flag.spelled()}" in manual
    assert [name for name in NOT_IMPLEMENTED if f"`{dashed(name)}`" not in comparison] == []
