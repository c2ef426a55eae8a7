"""Memory as separate objects of bytes, each of which may be poison."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..ir.layout import DataLayout
from ..ir.types import PointerType, Type, is_aggregate, lane_count, member_types
from .terms import Algebra, Lane, Lanes, Term, UnmodelledError

OFFSET_BITS = 64


class Byte(NamedTuple):
    bits: Term
    poison: Term = False
    #: The pointer that this byte is a piece of.
    pointer: Lane | None = None


class Object:
    def __init__(
        self, a: Algebra, size: Term, address: Term, initial: Callable[[Term], Byte]
    ) -> None:
        self._a, self.size, self.address, self._initial = a, size, address, initial
        self.is_constant = False
        #: Every write, oldest first, with its offset as an integer where that is known.
        self.writes: list[tuple[Term, Byte]] = []
        #: The initial bytes that were looked at, to show in a counterexample.
        self.initially_read: dict[int, Byte] = {}
        self._latest: dict[int, Byte] | None = {}

    def write(self, offset: Term, byte: Byte) -> None:
        self.writes.append((offset, byte))
        if self._latest is not None and isinstance(offset, int):
            self._latest[offset] = byte
        else:
            self._latest = None

    def read(self, offset: Term) -> Byte:
        if self._latest is not None and isinstance(offset, int):
            if offset not in self._latest:
                self._latest[offset] = self.initially_read[offset] = self._initial(offset)
            return self._latest[offset]
        byte, pick = self._initial(offset), self._a.pick
        for place, written in self.writes:
            same = offset == place
            if isinstance(same, bool):
                byte = written if same else byte
            elif written.pointer or byte.pointer:
                raise UnmodelledError("a pointer is kept at an offset known only at run time")
            else:
                byte = Byte(
                    pick(same, written.bits, byte.bits), pick(same, written.poison, byte.poison)
                )
        return byte


class Codec:
    """Values to bytes and back, under a data layout."""

    def __init__(self, a: Algebra, layout: DataLayout) -> None:
        self._a, self._layout = a, layout

    def _leaves(self, ty: Type, offset: int = 0) -> Iterator[tuple[int, Type]]:
        if is_aggregate(ty):
            for at, member in enumerate(member_types(ty)):
                yield from self._leaves(member, offset + self._layout.member_offset(ty, at))
        else:
            yield offset, ty

    def extent(self, ty: Type) -> int:
        return self._layout.store_size(ty)

    def encode(self, ty: Type, value: Lanes) -> Iterator[tuple[int, Byte]]:
        """Each byte with its offset. Padding is left out, and spare bits are zero."""
        a, lanes = self._a, iter(value)
        for offset, leaf in self._leaves(ty):
            own, size = list(islice(lanes, lane_count(leaf))), self.extent(leaf)
            if isinstance(leaf.scalar, PointerType):
                for at in range(size):
                    pointer = own[at * len(own) // size]
                    yield offset + at, Byte(a.number(0, 8), pointer.poison, pointer)
                continue
            if spare := -leaf.bits % 8:
                own.append(Lane(a.number(0, spare)))
            for at, piece in enumerate(a.regroup(own, [8] * size)):
                yield offset + at, Byte(piece.bits, piece.poison)

    def decode(self, ty: Type, read: Callable[[int], Byte]) -> list[Lane]:
        lanes: list[Lane] = []
        for offset, leaf in self._leaves(ty):
            data: Sequence[Byte] = [read(offset + at) for at in range(self.extent(leaf))]
            count = lane_count(leaf)
            if isinstance(leaf.scalar, PointerType):
                pointers = [byte.pointer for byte in data[:: len(data) // count]]
                if None in pointers:
                    raise UnmodelledError("it loads a pointer that it did not store")
                lanes += filter(None, pointers)
            elif any(byte.pointer for byte in data):
                raise UnmodelledError("it loads a pointer as a number")
            else:
                pieces = [Lane(byte.bits, byte.poison) for byte in data]
                lanes += self._a.regroup(pieces, [leaf.scalar.bits] * count)
        return lanes
