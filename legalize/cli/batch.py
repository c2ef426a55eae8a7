"""Many files on a pool of processes. One that fails does not stop the others."""

from __future__ import annotations

import importlib
import os
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from ..support.diagnostics import Diagnostic, InputError, UsageError
from ..support.progress import Progress
from .job import Job


def output_paths(inputs: Sequence[str], folder: str, extension: str) -> list[str]:
    """Makes the folder. Raises `UsageError` if two inputs would share an output."""
    owners: dict[str, str] = {}
    for path in inputs:
        output = os.path.join(folder, os.path.splitext(os.path.basename(path))[0] + extension)
        if output in owners:
            message = f"{owners[output]!r} and {path!r} would both be written to {output!r}"
            raise UsageError(Diagnostic(message, hint="rename one, or use two runs"))
        owners[output] = path
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise InputError(Diagnostic(f"cannot make {folder!r}: {error.strerror}")) from None
    return list(owners)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    importlib.import_module("legalize.driver.pipeline")  # once, rather than for every file


def run(jobs: Sequence[Job], workers: int | None) -> int:
    """The worst exit status. Messages come in the order of the inputs."""
    failed: dict[str, int] = {}
    pool = ProcessPoolExecutor(
        min(workers or os.cpu_count() or 1, len(jobs)), initializer=_start_worker
    )
    try:
        with Progress(len(jobs)) as progress:
            for job, (status, said) in zip(jobs, pool.map(Job.run, jobs), strict=True):
                progress.advance(said, sys.stderr)
                failed |= {job.input: status} if status else {}
    finally:
        pool.shutdown(cancel_futures=True)
    if failed:
        print(f"{len(failed)} of {len(jobs)} files failed: {', '.join(failed)}", file=sys.stderr)
    return max(failed.values(), default=0)
