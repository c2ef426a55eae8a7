"""Everything that a function's behaviour depends on, by name."""

from __future__ import annotations

import random
import re
from abc import ABC, abstractmethod

from . import concrete
from .memory import OFFSET_BITS, Byte, Object
from .terms import Algebra, Term

BUFFER_SIZE = 1024
_QUERY = re.compile(r"(_Z\d+)?(get_(global|local|group|num|work_dim|sub_group)|__spirv_BuiltIn)")
_BARRIER = re.compile(r"_Z\d+(work_group_|sub_group_)?barrier|(_Z\d+)?__spirv_ControlBarrier")


def is_work_item_query(name: str) -> bool:
    return _QUERY.match(name) is not None


def is_barrier(name: str) -> bool:
    return _BARRIER.match(name) is not None


class World(ABC):
    a = Algebra(concrete)
    max_steps = 20_000
    #: How often a block may run once a branch has been left open.
    max_turns = 0

    @abstractmethod
    def bits(self, name: str, width: int) -> Term: ...

    @abstractmethod
    def is_poison(self, name: str) -> Term: ...

    @abstractmethod
    def byte(self, buffer: str, offset: Term) -> Byte: ...

    @abstractmethod
    def buffer(self, name: str) -> Object: ...

    def work_item(self, query: str) -> Term:
        return self.a.resize(self.bits(query, 31), OFFSET_BITS)


class RandomWorld(World):
    """Edge values and random ones, with no poison. `fixed` gives some of them outright."""

    def __init__(self, seed: int, fixed: dict[str, int] | None = None) -> None:
        self._rng, self._values = random.Random(seed), fixed or {}
        self._buffers: dict[str, bytes] = {}
        self.item = seed % 3

    def _edge(self, width: int) -> int:
        rng = self._rng
        bit, noise, sign = 1 << rng.randrange(width), rng.getrandbits(width), 1 << width - 1
        pool = (0, 1, -1, sign, sign - 1, bit, bit - 1, -bit, noise % bit, noise % 16, noise, noise)
        return rng.choice(pool) % (1 << width)

    def bits(self, name: str, width: int) -> Term:
        if name not in self._values:
            self._values[name] = self._edge(width)
        return self.a.number(self._values[name], width)

    def is_poison(self, name: str) -> Term:
        return False

    def contents(self, buffer: str) -> bytes:
        if buffer not in self._buffers:
            size = self._rng.choice([4, 8, 8, 16, 32])
            values = [self._edge(8 * size).to_bytes(size, "little") for _ in range(24)]
            self._buffers[buffer] = b"".join(self._rng.choices(values, k=BUFFER_SIZE // size))
        return self._buffers[buffer]

    def byte(self, buffer: str, offset: Term) -> Byte:
        return Byte(self.a.number(self.contents(buffer)[offset], 8))

    def buffer(self, name: str) -> Object:
        size, address = self.a.number(BUFFER_SIZE, OFFSET_BITS), self.bits(name, OFFSET_BITS) << 12
        return Object(self.a, size, address, lambda offset: self.byte(name, offset))

    def work_item(self, query: str) -> Term:
        return self.a.number(self.item, OFFSET_BITS)
