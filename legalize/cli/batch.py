"""Many files on a pool of processes. One that fails does not stop the others."""

from __future__ import annotations

import multiprocessing
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from ..driver import launch
from ..driver.options import FORMATS, language_by_name
from ..support.diagnostics import Diagnostic, InputError, UsageError
from ..support.isolation import follow_the_parent
from ..support.progress import progress
from .job import Job

_Identity = tuple[int, int] | str


def _identity(path: str) -> _Identity:
    """The same for all names of one file, even of one that has yet to be written."""
    resolved = os.path.realpath(path)
    try:
        status = os.stat(resolved)
    except OSError:
        return resolved
    return status.st_dev, status.st_ino


def _refuse_clashes(inputs: Sequence[str], outputs: Sequence[str]) -> None:
    """A job may replace its own input, but no file that another job writes or reads."""
    hint = "rename one, or use two runs"
    writers: dict[_Identity, int] = {}
    for job, output in enumerate(outputs):
        first = writers.setdefault(_identity(output), job)
        if first != job:
            message = f"{inputs[first]!r} and {inputs[job]!r} would both be written to {output!r}"
            if outputs[first] != output:
                message += f", which is the same file as {outputs[first]!r}"
            raise UsageError(Diagnostic(message, hint=hint))
    for job, path in enumerate(inputs):
        writer = writers.get(_identity(path), job)
        if writer != job:
            message = (
                f"{inputs[writer]!r} would be written to {outputs[writer]!r}, "
                f"which is the same file as the input {path!r}"
            )
            raise UsageError(Diagnostic(message, hint=hint))


def in_its_usual_format(job: Job) -> Job:
    """Whoever holds SPIR-V or source code wants SPIR-V."""
    is_ir = not (job.input.lower().endswith(".spv") or language_by_name(job.input))
    wants_text = is_ir or job.options.llvm_version
    return job if wants_text else job._replace(options=job.options._replace(emit="spirv"))


def with_outputs(jobs: Sequence[Job], folder: str) -> list[Job]:
    """Makes the folder. Raises `UsageError` if one job would overwrite another's file."""

    def output(job: Job) -> str:
        stem = os.path.splitext(os.path.basename(job.input))[0]
        return os.path.join(folder, stem + FORMATS[job.options.emit])

    jobs = [job._replace(output=output(job)) for job in jobs]
    _refuse_clashes([job.input for job in jobs], [job.output for job in jobs])
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise InputError(Diagnostic(f"cannot make {folder!r}: {error.strerror}")) from None
    return jobs


def _start_worker() -> None:
    follow_the_parent()
    launch.load()  # once, rather than for every file


def run(jobs: Sequence[Job], workers: int | None) -> int:
    """The worst exit status. Messages come in the order of the inputs."""
    failed: dict[str, int] = {}
    pool = ProcessPoolExecutor(
        min(workers or os.cpu_count() or 1, len(jobs)), initializer=_start_worker
    )
    try:
        with progress(len(jobs), "file") as advance:
            for job, (status, said) in zip(jobs, pool.map(Job.run, jobs), strict=True):
                advance(said, sys.stderr)
                if status:
                    failed[job.input] = status
    except KeyboardInterrupt:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    if failed:
        print(f"{len(failed)} of {len(jobs)} files failed: {', '.join(failed)}", file=sys.stderr)
    return max(failed.values(), default=0)
