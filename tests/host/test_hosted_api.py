"""The Python API leaves the program that calls it as it was."""

import gc
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import mapdb
from mapdb import cache
from mapdb.translate import pipeline
from support import tools
from support.spirv_modules import KERNEL, LLVM_KERNEL

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and fork")
LARGE = LLVM_KERNEL + "\n" * 100_000
CALLS = {
    "to_spirv": lambda: mapdb.to_spirv(LARGE),
    "to_llvm": lambda: mapdb.to_llvm(KERNEL),
    "spirv_to_text": lambda: mapdb.spirv_to_text(KERNEL),
    "llvm_to_bitcode": lambda: mapdb.llvm_to_bitcode(LLVM_KERNEL),
    "check_device": lambda: mapdb.check_device(LLVM_KERNEL, tools.ROOT / "examples/device.yaml"),
    "query": lambda: mapdb.query("fabs(float)"),
}


class DeadlineError(Exception):
    pass


@pytest.fixture
def raising():
    """Has SIGALRM raise an exception, as a host does for a timeout."""
    previous = signal.getsignal(signal.SIGALRM)

    def install(error):
        def handler(number, frame):
            raise error

        signal.signal(signal.SIGALRM, handler)

    yield install
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, previous)


@pytest.mark.parametrize("name", CALLS)
def test_the_hosts_timeout_reaches_it_unchanged_and_harms_no_later_call(raising, name):
    expected = CALLS[name]()
    for error, seconds in [(DeadlineError(), 0.0003), (TimeoutError(), 0.001), (RuntimeError(), 0.003)]:
        raising(error)
        with pytest.raises(type(error)) as caught:
            # It repeats, since Python itself drops an exception that is raised in a finaliser.
            signal.setitimer(signal.ITIMER_REAL, seconds, 1)
            while True:
                CALLS[name]()
        signal.setitimer(signal.ITIMER_REAL, 0)
        assert caught.value is error
        assert gc.isenabled()
        assert CALLS[name]() == expected


@pytest.mark.parametrize("method", ["read_bytes", "mkdir"])
def test_the_cache_does_not_take_the_hosts_timeout_for_a_fault_of_its_own(
    raising, monkeypatch, tmp_path, method
):
    monkeypatch.setenv("MAPDB_CACHE", str(tmp_path))
    monkeypatch.setattr(Path, method, lambda *_, **__: signal.raise_signal(signal.SIGALRM))
    raising(TimeoutError())
    with pytest.raises(TimeoutError):
        cache.cached("entry", lambda: b"content")


def test_an_exception_that_the_host_is_handling_is_not_raised_again():
    try:
        raise DeadlineError
    except DeadlineError:
        with pytest.raises(mapdb.InputError):
            mapdb.to_spirv("not LLVM")


def test_a_librarys_exception_is_not_taken_for_the_hosts(tmp_path):
    (tmp_path / "broken.yaml").write_text("format: [")
    with pytest.raises(mapdb.TableError):
        mapdb.to_spirv(LLVM_KERNEL, tables=tmp_path / "broken.yaml")


def in_a_child_forked_during(work, check):
    """`work` runs in a thread, and is given a function to call at the moment to fork."""
    reached, forked = threading.Event(), threading.Event()
    thread = threading.Thread(target=work, args=[lambda: (reached.set(), forked.wait())])
    thread.start()
    try:
        assert reached.wait(60)
        if not (child := os.fork()):
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(60)
                os._exit(0 if check() else 1)
            finally:
                os._exit(2)
    finally:
        forked.set()
        thread.join()
    return os.waitpid(child, 0)[1] == 0


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_call_collects_and_translates(monkeypatch):
    translate, expected = pipeline.llvm_to_spirv, mapdb.to_spirv(LARGE)

    def work(pause):
        def paused(data, options):
            monkeypatch.undo()
            pause()
            return translate(data, options)

        monkeypatch.setattr(pipeline, "llvm_to_spirv", paused)
        mapdb.to_spirv(LARGE)

    assert in_a_child_forked_during(work, lambda: gc.isenabled() and mapdb.to_spirv(LARGE) == expected)
    assert gc.isenabled()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_build_does_not_wait_for_it(monkeypatch, tmp_path):
    monkeypatch.setenv("MAPDB_CACHE", str(tmp_path))
    assert in_a_child_forked_during(
        lambda pause: cache.cached("entry", lambda: pause() and b"content"),
        lambda: cache.cached("entry", lambda: b"content") == b"content",
    )


def test_a_dead_llvm_sends_the_host_no_sigpipe(tmp_path):
    # This one ends without reading its input.
    (tmp_path / "llvm-as").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "llvm-as").chmod(0o755)
    script = """if True:
        import signal, sys, mapdb
        from mapdb.llvm import isolation
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        llvm = sys.stdin.read()
        first = mapdb.to_spirv(llvm)
        (worker,) = isolation._idle
        worker.process.kill()
        worker.process.wait()
        assert mapdb.to_spirv(llvm) == first
        try:
            mapdb.llvm_to_bitcode(llvm, llvm_bin=sys.argv[1])
        except mapdb.MapdbError:
            print(signal.getsignal(signal.SIGPIPE) == signal.SIG_DFL, signal.pthread_sigmask(0, []))"""
    command = [sys.executable, "-c", script, tmp_path]
    done = subprocess.run(command, input=LARGE, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "True set()\n"), done.stderr
