"""However a command is killed, the processes that it started end too, and let go of its pipes."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from support import tools

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")
TRANSLATOR = [sys.executable, "-m", "mapdb.cli.spirv_main"]
MAPDB = [sys.executable, "-c", "from mapdb.cli.main import main; main()"]


def descendants(process):
    found = []
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, listing.read_text().split()):
                found += [child, *descendants(child)]
    return found


def is_running(process):
    with suppress(OSError):
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def assert_all_end(command, folder, is_under_way, number):
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        started = []
        try:
            wait_until(lambda: process.poll() is not None or is_under_way(descendants(process.pid)))
            started = descendants(process.pid)
            assert started, process.communicate()
            process.send_signal(number)
            assert b"Traceback" not in process.communicate(timeout=60)[1]
            wait_until(lambda: not any(map(is_running, started)))
        finally:
            process.kill()
            for child in filter(is_running, started):
                os.kill(child, signal.SIGKILL)


def endless_program(path):
    """Leaves the file `started` beside itself, and never ends."""
    path.write_text(f"#!/bin/sh\n: > '{path.with_name('started')}'\nexec sleep 600\n")
    path.chmod(0o755)
    return lambda _: path.with_name("started").exists()


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_workers_and_their_llvm_end_with_the_translator(tmp_path, number):
    # Nothing is ever written to these, so the workers stay busy.
    for name in ("a.ll", "b.ll"):
        os.mkfifo(tmp_path / name)
    # The command and each of its two workers have an LLVM.
    assert_all_end([*TRANSLATOR, "-j2", "a.ll", "b.ll"], tmp_path, lambda found: len(found) >= 5, number)


def test_a_users_llvm_ends_with_the_translator(tmp_path):
    has_started = endless_program(tmp_path / "llvm-dis")
    (tmp_path / "k.bc").write_bytes(b"BC\xc0\xde" + bytes(60))
    assert_all_end([*TRANSLATOR, "k.bc", "--llvm-bin", tmp_path], tmp_path, has_started, signal.SIGKILL)


def test_an_audited_program_ends_with_the_audit(tmp_path):
    has_started = endless_program(tmp_path / "clang")
    command = [*MAPDB, "import", "clang", "--clang", tmp_path / "clang", "-o", "clang.csv"]
    assert_all_end(command, tmp_path, has_started, signal.SIGKILL)


def test_llvm_ends_with_a_program_that_calls_the_api(tmp_path):
    script = """if True:
        import mapdb, sys, time
        mapdb.to_spirv(open(sys.argv[1]).read())
        open("started", "w").close()
        time.sleep(600)"""
    command = [sys.executable, "-c", script, tools.ROOT / "examples/blur.ll"]
    assert_all_end(command, tmp_path, lambda _: (tmp_path / "started").exists(), signal.SIGKILL)
