"""A progress bar on standard error, drawn only on a terminal."""

from __future__ import annotations

import sys
from typing import TextIO

_WIDTH = 30


class Progress:
    def __init__(self, total: int) -> None:
        self._total, self._done, self._is_visible = total, 0, total > 1 and sys.stderr.isatty()

    def __enter__(self) -> Progress:
        self._draw(self._bar())
        return self

    def __exit__(self, *exception: object) -> None:
        self._draw("")

    def advance(self, message: str, stream: TextIO) -> None:
        """One more is done. `message`, if any, is printed above the bar."""
        self._done += 1
        if message:
            self._draw("")
            print(message, file=stream, flush=True)
        self._draw(self._bar())

    def _bar(self) -> str:
        filled = "#" * (_WIDTH * self._done // max(self._total, 1))
        return f"[{filled:<{_WIDTH}}] {self._done}/{self._total}"

    def _draw(self, text: str) -> None:
        if self._is_visible:
            print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
