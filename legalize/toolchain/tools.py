"""Runs the outside tools, each for a limited time and no longer than we run ourselves."""

from __future__ import annotations

import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen, TimeoutExpired

from ..support.diagnostics import Diagnostic, InputError
from ..support.isolation import follow_the_parent

#: How much of a tool's output goes into a diagnostic.
MAX_SAID = 2000
_PACKAGES = {"spirv-val": "spirv-tools", "ocloc": "intel-opencl-icd"}


class _Terminated(BaseException):
    """SIGTERM has arrived."""


def _unwind(number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second would cut the cleaning short
    raise _Terminated


@contextmanager
def _cleaning_up_first() -> Iterator[None]:
    """SIGTERM has its usual effect only once the block has been left in order."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGTERM, _unwind)
    try:
        yield
    except _Terminated:
        signal.signal(signal.SIGTERM, usual)
        signal.raise_signal(signal.SIGTERM)
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with _cleaning_up_first(), tempfile.TemporaryDirectory(prefix="igc-legalize-") as folder:
        yield Path(folder)


def run(
    tool: str, *arguments: str, seconds: float, given: bytes = b"", folder: Path | None = None
) -> tuple[int, str]:
    """Its exit status, and all that it printed. Raises `InputError`."""
    path = shutil.which(tool)
    if not path:
        if tool not in _PACKAGES:
            raise InputError(Diagnostic(f"cannot run {tool}: there is no such program"))
        hint = f"install it; on Debian and Ubuntu the package is {_PACKAGES[tool]}"
        raise InputError(Diagnostic(f"{tool} is not on PATH", hint=hint))
    command = [os.path.abspath(path), *arguments]
    try:
        with _cleaning_up_first(), _started(command, folder) as process:
            said, _ = process.communicate(given, seconds)
    except OSError as error:
        raise InputError(Diagnostic(f"cannot run {path}: {error.strerror}")) from None
    except TimeoutExpired:
        message = f"{tool} did not finish in {seconds:g} seconds"
        raise InputError(Diagnostic(message, hint="allow more with --tool-timeout")) from None
    return process.returncode, said.decode(errors="replace").strip()


@contextmanager
def _started(command: list[str], folder: Path | None) -> Iterator[Popen[bytes]]:
    """A tool may be a script, so it gets a process group, which is ended as a whole."""
    with Popen(
        command,
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
        cwd=folder,
        start_new_session=True,
        preexec_fn=follow_the_parent if os.name == "posix" else None,
    ) as process:
        try:
            yield process
        except BaseException:
            if hasattr(os, "killpg"):
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            raise


def ending(status: int) -> str:
    return f"no message ({signal.strsignal(-status) if status < 0 else f'exit status {status}'})"
