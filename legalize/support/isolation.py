"""Runs work in a child process, because LLVM ends the process on some inputs."""

from __future__ import annotations

import os
import pickle
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO, NoReturn, TypeVar

from .diagnostics import InternalError, LegalizeError

T = TypeVar("T")
U = TypeVar("U")


class ChildDiedError(Exception):
    """The child gave no answer. The message is its last words, or the signal."""


def isolated(work: Callable[[], T], listener: Callable[[str], object] | None = None) -> T:
    """The result of `work`, or its `LegalizeError`. Without `fork`, it runs in this process.

    What the child writes to standard error goes to `listener`, or else to ours.
    """
    if not hasattr(os, "fork"):
        return work()
    with _started(work, listener) as outcome:
        return outcome()


@contextmanager
def _started(
    work: Callable[[], T], listener: Callable[[str], object] | None = None
) -> Iterator[Callable[[], T]]:
    """Gives a function that waits for the child. One that is not waited for is killed."""
    answer, sender = os.pipe()
    sys.stdout.flush()  # or the child would write it again
    with _scratch_file() as log, open(answer, "rb") as stream:
        child = os.fork()
        if child == 0:
            os.close(answer)
            os.dup2(log.fileno(), 2)
            _serve(work, sender)
        os.close(sender)
        statuses: list[int] = []

        def outcome() -> Any:
            reply = stream.read()
            statuses.append(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
            log.seek(0)
            return _outcome(statuses[0], reply, log.read(), listener or sys.stderr.write)

        try:
            yield outcome
        finally:
            if not statuses:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def side_by_side(aside: Callable[[], T], here: Callable[[], U]) -> tuple[T, U]:
    """The first runs in a child where it can, so only its result comes back."""
    if not _has_threads():
        with suppress(OSError, ChildDiedError), _started(aside) as outcome:
            own = here()
            return outcome(), own
    return aside(), here()


def _has_threads() -> bool:
    import threading

    return threading.active_count() > 1


def has_spare_core() -> bool:
    return hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) > 1


def _outcome(status: int, reply: bytes, errors: bytes, listener: Callable[[str], object]) -> Any:
    said = errors.decode(errors="replace")
    if status or not reply:
        ending = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        raise ChildDiedError(_last_words(said) or ending)
    listener(said)
    outcome = pickle.loads(reply)
    if isinstance(outcome, LegalizeError):
        raise outcome
    return outcome


def _last_words(said: str) -> str:
    """The first line, less the paths on the machine that built LLVM."""
    line = said.strip().partition("\n")[0]
    if failed := re.search(r"([\w.]+):\d+: .*?: Assertion [`'](.*)' failed", line):
        line = f"an assertion in {failed[1]} does not hold: {failed[2]}"
    return re.sub(r"\S*/(?=\w+\.(?:cpp|h|inc):\d)", "", line)[:400]


def isolated_from_threads(work: Callable[[], T]) -> T:
    """As `isolated`, for a caller that may have threads. A fork would inherit the locks that
    they hold, so then a new interpreter gets `work`, which must pickle."""
    if not _has_threads() and hasattr(os, "fork"):
        return isolated(work)
    import subprocess

    serve = f"import pickle, sys, {__name__} as i; i._serve(pickle.load(sys.stdin.buffer), 1)"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    done = subprocess.run(
        [sys.executable, "-c", "import sys; del sys.path[0]; " + serve],
        input=pickle.dumps(work),
        env=environment,
        capture_output=True,
        check=False,
    )
    outcome: T = _outcome(done.returncode, done.stdout, done.stderr, sys.stderr.write)
    return outcome


def _scratch_file() -> BinaryIO:
    """In memory where possible, so that a full disk does not stop the run."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("stderr"), "w+b")
    import tempfile

    return tempfile.TemporaryFile()


def _serve(work: Callable[[], object], sender: int) -> NoReturn:
    status = 1
    try:
        try:
            outcome = work()
        except LegalizeError as error:
            outcome = error
        except MemoryError:
            os.write(2, b"out of memory")
            raise
        except Exception:
            import traceback

            outcome = InternalError.because(_last_frames(traceback.format_exc()))
        sys.stdout.flush()
        sys.stderr.flush()
        with open(sender, "wb") as stream:
            pickle.dump(outcome, stream)
        status = 0
    finally:
        os._exit(status)


def _last_frames(trace: str) -> str:
    """The exception and the places that led to it, on as few lines as a report needs."""
    lines = trace.strip().split("\n")
    places = [line.strip() for line in lines if line.startswith("  File")]
    return "\n    ".join([lines[-1], *places[-4:]])
