"""A progress bar on standard error, drawn only on a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol, TextIO

_shared: list[TextIO] = []


class Advance(Protocol):
    def __call__(self, message: str, stream: TextIO) -> None:
        """One more step is done. `message`, if any, is printed above the bar."""


def share_terminal() -> None:
    """With child processes, whose own standard error is collected."""
    if sys.stderr.isatty():
        _shared.append(os.fdopen(os.dup(sys.stderr.fileno()), "w"))


def _print(message: str, stream: TextIO) -> None:
    if message:
        print(message, file=stream, flush=True)


@contextmanager
def progress(total: int, unit: str) -> Iterator[Advance]:
    terminal = _shared[0] if _shared else sys.stderr
    if total < 2 or not terminal.isatty():
        yield _print
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # the monitor is a thread, and our callers fork
    with tqdm(file=terminal, total=total, unit=unit, leave=False, miniters=1) as bar:

        def advance(message: str, stream: TextIO) -> None:
            bar.update()
            if message:
                with bar.external_write_mode(stream):
                    _print(message, stream)

        yield advance
