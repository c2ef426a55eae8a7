"""A SPIR-V module as a list of instructions, which is all that correcting one takes."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import NamedTuple

_HEADER_WORDS = 5


class Op(NamedTuple):
    code: int
    #: All that follows the first word: the result's type and id, if any, and then the rest.
    words: Sequence[int]


class Binary:
    def __init__(self, data: bytes) -> None:
        words = struct.unpack(f"<{len(data) // 4}I", data)
        self._magic, self.version, self._generator = words[:3]
        self._bound: int = words[3]
        self.ops: list[Op] = []
        at = _HEADER_WORDS
        while at < len(words):
            count, code = divmod(words[at], 1 << 16)
            self.ops.append(Op(code, words[at + 1 : at + count]))
            at += max(count, 1)

    def new_id(self) -> int:
        self._bound += 1
        return self._bound - 1

    def encode(self) -> bytes:
        words = [self._magic, self.version, self._generator, self._bound, 0]
        for op in self.ops:
            words += [len(op.words) + 1 << 16 | op.code, *op.words]
        return struct.pack(f"<{len(words)}I", *words)


def read_string(words: Sequence[int]) -> tuple[bytes, Sequence[int]]:
    """The literal string at the start of `words`, and the words that follow it."""
    text = struct.pack(f"<{len(words)}I", *words).partition(b"\0")[0]
    return text, words[len(text) // 4 + 1 :]


def string_words(text: bytes) -> Sequence[int]:
    count = len(text) // 4 + 1
    return struct.unpack(f"<{count}I", text.ljust(4 * count, b"\0"))
