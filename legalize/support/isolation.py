"""Runs work in a child process, because LLVM ends the process on some inputs."""

from __future__ import annotations

import os
import pickle
import re
import signal
import sys
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn, TypeVar

from .diagnostics import InternalError, LegalizeError

T = TypeVar("T")
#: Gets what the child wrote to standard error.
Listener = Callable[[str], object]

_PR_SET_PDEATHSIG = 1


class ChildDiedError(Exception):
    """The child gave no answer. The message is its last words, or the signal."""


def isolated(work: Callable[[], T], listener: Listener | None = None) -> T:
    """The result of `work`, or its `LegalizeError`. It must pickle, for systems without `fork`."""
    return forked(work, listener) if hasattr(os, "fork") else _spawned(work, listener)


def isolated_from_threads(work: Callable[[], T]) -> T:
    """For a caller that may have threads, whose locks a fork would inherit."""
    import threading

    return isolated(work) if threading.active_count() == 1 else _spawned(work, None)


def forked(work: Callable[[], T], listener: Listener | None = None) -> T:
    """For work that does not pickle. Without `fork`, it runs in this process."""
    if not hasattr(os, "fork"):
        return work()
    answer, sender = os.pipe()
    sys.stdout.flush()  # or the child would write it again
    with _scratch_file() as log, open(answer, "rb") as stream:
        child = os.fork()
        if child == 0:
            os.close(answer)
            os.dup2(log.fileno(), 2)
            _serve(work, sender)
        try:
            os.close(sender)
            reply = stream.read()
        except BaseException:
            os.kill(child, signal.SIGTERM)
            raise
        finally:
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        log.seek(0)
        outcome: T = _outcome(status, reply, log.read(), listener)
    return outcome


def _spawned(work: Callable[[], T], listener: Listener | None) -> T:
    from subprocess import PIPE, Popen

    script = f"import sys; del sys.path[0]; import {__name__} as i; i._serve_standard_input()"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-c", script]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment) as child:
        try:
            reply, said = child.communicate(pickle.dumps(work))
        finally:
            child.terminate()
            child.wait()
    outcome: T = _outcome(child.returncode, reply, said, listener)
    return outcome


def follow_the_parent() -> None:
    """Called in a child: the parent decides when it stops, and on Linux takes it along."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform == "linux":
        import ctypes

        prctl = ctypes.CDLL(None).prctl
        prctl.argtypes = ctypes.c_int, ctypes.c_ulong
        prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def _outcome(status: int, reply: bytes, errors: bytes, listener: Listener | None) -> Any:
    said = errors.decode(errors="replace")
    if status or not reply:
        ending = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        raise ChildDiedError(_last_words(said) or ending)
    (listener or sys.stderr.write)(said)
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


def _scratch_file() -> BinaryIO:
    """In memory where possible, so that a full disk does not stop the run."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("stderr"), "w+b")
    import tempfile

    return tempfile.TemporaryFile()


def _serve_standard_input() -> NoReturn:
    sender = os.dup(1)
    os.dup2(2, 1)  # what a plugin prints is no part of the answer
    _serve(pickle.load(sys.stdin.buffer), sender)


def _serve(work: Callable[[], object], sender: int) -> NoReturn:
    status = 1
    try:
        try:
            follow_the_parent()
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
