"""Many inputs in one command. One that fails does not stop the others."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator

from mapdb.errors import MapdbError

from .flags import Arguments
from .request import Request
from .work import run_one

Outcome = tuple[int, list[str]]

# The request that this process serves, if it is a worker.
_served: list[Request] = []


def run_many(request: Request, program: str) -> int:
    folder = request.arguments.last("out-dir")
    try:
        os.makedirs(folder or os.curdir, exist_ok=True)
    except OSError as error:
        raise MapdbError(f"cannot make this folder: {error.strerror}", folder) from None
    total = len(request.outputs)
    # Listings share standard output, so they are made in order.
    in_parallel = request.jobs > 1 and total > 1 and request.suffix
    outcomes = _in_parallel(request) if in_parallel else _in_turn(request)
    failures = 0
    for status, messages in _with_progress(outcomes, total) if request.suffix else outcomes:
        failures += status != 0
        for message in messages:
            print(f"{program}: {message}", file=sys.stderr)
    if failures and total > 1:
        print(f"{program}: {failures} of {total} inputs failed", file=sys.stderr)
    return 1 if failures else 0


def _with_progress(outcomes: Iterator[Outcome], total: int) -> Iterator[Outcome]:
    if not os.isatty(2):
        yield from outcomes
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # With no thread to refresh it, workers can be forked safely while the bar is up.
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task("Translating", total=total)
        for outcome in outcomes:
            yield outcome
            progress.update(task, advance=1, refresh=True)


def _tidy_run(request: Request, paths: tuple[str, str]) -> Outcome:
    outcome = run_one(request, paths)
    if not gc.isenabled():
        # With collection off, all that this input left behind is in the youngest generation.
        gc.collect(0)
    return outcome


def _in_turn(request: Request) -> Iterator[Outcome]:
    return (_tidy_run(request, paths) for paths in request.outputs)


def _in_parallel(request: Request) -> Iterator[Outcome]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    workers = min(request.jobs, len(request.outputs))
    try:
        pool = ProcessPoolExecutor(
            workers, initializer=_start_worker, initargs=(request.arguments, os.getpid())
        )
    except (NotImplementedError, OSError):
        # Some sandboxes have no semaphores.
        yield from _in_turn(request)
        return
    try:
        futures = [pool.submit(_serve, paths) for paths in request.outputs]
        for (source, _), future in zip(request.outputs, futures, strict=True):
            try:
                yield future.result()
            except BrokenProcessPool:
                yield 1, [f"error: {source}: a worker process died; try this input again by itself"]
    except BaseException:
        for worker in active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with(parent: int) -> None:
    """However the parent ends. The thread is for where the system will not see to it."""
    from multiprocessing import parent_process
    from threading import Thread

    from mapdb.llvm.children import tie_to_parent

    def wait() -> None:
        command = parent_process()
        if command is not None:
            command.join()
            os._exit(1)

    tie = tie_to_parent(parent) if os.getppid() == parent else None
    if tie is None:
        Thread(target=wait, daemon=True).start()
    else:
        tie()


def _start_worker(arguments: Arguments, parent: int) -> None:
    import signal

    _end_with(parent)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    request = Request(arguments)
    if not request.action and any(source.endswith(".ll") for source, _ in request.outputs):
        from mapdb.llvm.isolation import start_early

        start_early()
    _served.append(request)


def _serve(paths: tuple[str, str]) -> Outcome:
    return _tidy_run(_served[0], paths)
