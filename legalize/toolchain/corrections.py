"""Mends, in the binary, the faults of the back end that no IR can steer it round."""

from __future__ import annotations

from collections.abc import Callable

from .spirv_binary import Binary

_CORRECTIONS: list[Callable[[Binary], None]] = []


def corrected(data: bytes) -> bytes:
    binary = Binary(data)
    for correct in _CORRECTIONS:
        correct(binary)
    return binary.encode()
