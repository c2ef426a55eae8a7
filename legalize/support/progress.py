"""A progress bar on standard error, drawn only on a terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol, TextIO


class Advance(Protocol):
    def __call__(self, message: str, stream: TextIO) -> None:
        """One more step is done. `message`, if any, is printed above the bar."""


def _print(message: str, stream: TextIO) -> None:
    if message:
        print(message, file=stream, flush=True)


@contextmanager
def progress(total: int, unit: str) -> Iterator[Advance]:
    if total < 2 or not sys.stderr.isatty():
        yield _print
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # the monitor is a thread, and our callers fork
    with tqdm(total=total, unit=unit, leave=False, miniters=1) as bar:

        def advance(message: str, stream: TextIO) -> None:
            bar.update()
            if message:
                with bar.external_write_mode(stream):
                    _print(message, stream)

        yield advance
