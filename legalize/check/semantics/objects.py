"""One allocation, as bytes of which each may be poison."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .terms import Algebra, Lane, Term, UnmodelledError


class Byte(NamedTuple):
    bits: Term
    poison: Term = False
    #: The pointer of whose address this is a byte.
    pointer: Lane | None = None
    loose: int = 0
    fractions: tuple[range, ...] = ()

    @property
    def lane(self) -> Lane:
        return Lane(self.bits, self.poison, None, self.loose, self.fractions)


class Object:
    def __init__(
        self, a: Algebra, size: Term, low_address: Term, initial: Callable[[Term], Byte]
    ) -> None:
        self._a, self.size, self.initial = a, size, initial
        #: As much of its address as alignment depends on.
        self.low_address = low_address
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
                self._latest[offset] = self.initially_read[offset] = self.initial(offset)
            return self._latest[offset]
        byte, pick = self.initial(offset), self._a.pick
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
