"""Reads the input, and writes the output so that a failure loses nothing."""

from __future__ import annotations

import os
import stat
from contextlib import suppress


def read(path: str) -> bytes:
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as stream:
        return stream.read()


def write(path: str, data: bytes) -> None:
    """Replace a regular file in one step. A device or a pipe is written to directly."""
    if path in ("-", "/dev/stdout"):
        with open(1, "wb", closefd=False) as stream:
            stream.write(data)
        return
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        mode = None
    if mode is None or stat.S_ISREG(mode):
        _replace(os.path.realpath(path), data, mode)
    else:
        with open(path, "wb") as stream:
            stream.write(data)


def _replace(path: str, data: bytes, mode: int | None) -> None:
    draft = os.path.join(os.path.dirname(path), f".igc-legalize-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as stream:
            stream.write(data)
        if mode is not None:
            os.chmod(draft, stat.S_IMODE(mode))
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
