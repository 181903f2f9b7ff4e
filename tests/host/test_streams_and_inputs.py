"""Closed and full streams, and outputs that name an input."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest

import mapdb
from support import tools
from support.commands import invoke

PROGRAMS = {
    "mapdb-spirv": [sys.executable, "-m", "mapdb.cli.spirv_main"],
    "mapdb": [sys.executable, "-c", "from mapdb.cli.main import main; main()"],
}


@pytest.fixture
def shell(tmp_path):
    for name in ("blur.ll", "acme.yaml", "device.yaml"):
        shutil.copy(tools.ROOT / "examples" / name, tmp_path)
    # It does not say whether the device has images, so translating blur.ll for it warns.
    (tmp_path / "vague.yaml").write_text("opencl: 3.0\nspirv: 1.2\n")

    def run(line):
        program, _, rest = line.partition(" ")
        line = f"{shlex.join(PROGRAMS[program])} {rest}"
        return subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, check=False)

    return run


@pytest.mark.parametrize("program", ["mapdb-spirv", "mapdb translate"])
@pytest.mark.parametrize("streams", ["2>&-", "<&- >&- 2>&-", "2>/dev/full"])
def test_a_warning_that_cannot_be_shown_stays_out_of_the_output(shell, tmp_path, program, streams):
    warnings = []
    llvm = (tmp_path / "blur.ll").read_bytes()
    expected = mapdb.to_spirv(llvm, device=tmp_path / "vague.yaml", on_warning=warnings.append)
    output = "blur.spv" if " >&-" in streams else "- >blur.spv"
    assert shell(f"{program} blur.ll --device vague.yaml -o {output} {streams}").returncode == 0
    assert warnings
    assert (tmp_path / "blur.spv").read_bytes() == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mapdb-spirv blur.ll -o - >/dev/full", "No space left"),
        ("mapdb-spirv --help >&-", "it is closed"),
        ("mapdb --help >/dev/full", "No space left"),
        ("mapdb --version >&-", "it is closed"),
        ("mapdb query 'convert_*' --format csv >/dev/full", "No space left"),
        ("mapdb query sqrt >&-", "it is closed"),
        ("mapdb audit blur.ll >/dev/full", "No space left"),
    ],
)
def test_a_full_or_closed_output_is_one_message(shell, line, cause):
    done = shell(line)
    assert done.returncode == 1
    assert f"standard output: cannot write it: {cause}" in done.stderr.decode().splitlines()[-1]
    assert b"Traceback" not in done.stderr


def test_a_reader_that_stops_early_is_no_error(shell):
    done = shell("mapdb query 'convert_*' --format csv | head -c 4")
    assert len(done.stdout) == 4
    assert b"rror" not in done.stderr


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("mapdb-spirv blur.ll -o ./blur.ll", "blur.ll"),
        ("mapdb-spirv blur.ll -o link", "blur.ll"),
        ("mapdb-spirv -o blur.ll <blur.ll", "blur.ll"),
        ("mapdb-spirv blur.ll --tables acme.yaml -o acme.yaml", "acme.yaml"),
        ("mapdb-spirv blur.ll --device device.yaml -o device.yaml", "device.yaml"),
    ],
)
def test_the_translator_does_not_write_over_an_input(shell, tmp_path, line, kept):
    os.symlink("blur.ll", tmp_path / "link")
    done = shell(line)
    assert (done.returncode, b"which would be lost" in done.stderr) == (2, True)
    assert (tmp_path / kept).read_bytes() == (tools.ROOT / "examples" / kept).read_bytes()


@pytest.mark.parametrize(
    "line", ["lower --target igc {0} -o {0}", "audit {0} --html {0}", "build --tables {0} -o {0}"]
)
def test_no_other_command_writes_over_an_input(tmp_path, line):
    (tmp_path / "input").write_text("kept")
    words = [word.format(tmp_path / "input") for word in line.split()]
    assert "which would be lost" in invoke(*words, status=2).output
    assert (tmp_path / "input").read_text() == "kept"
