"""Everything that a function's behaviour depends on, by name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from . import concrete
from .objects import Byte
from .terms import OFFSET_BITS, Algebra, Lane, Term


class World(ABC):
    a = Algebra(concrete)
    max_steps = 20_000
    #: How often a block may run once a branch has been left open.
    max_turns = 0

    def __init__(self) -> None:
        #: A number for each object whose address was needed, which keeps the addresses apart.
        self.identities: dict[str, int] = {}

    @abstractmethod
    def bits(self, name: str, width: int) -> Term: ...

    @abstractmethod
    def is_poison(self, name: str) -> Term: ...

    @abstractmethod
    def byte(self, buffer: str, offset: Term) -> Byte: ...

    @abstractmethod
    def function(self, name: str, arguments: Sequence[Term], width: int) -> Term:
        """The result of a function of which nothing is known."""

    def work_item(self, query: str, arguments: Sequence[Term], width: int) -> Term:
        return self.function(query, arguments, width)

    def pointer(self, name: str, may_share_with: str) -> Lane:
        """An argument."""
        return Lane(self.a.number(0, OFFSET_BITS), base=name)

    def size(self, buffer: str, bits: int) -> Term:
        """Any, so that a wider access shows."""
        return self.a.resize(self.bits("size of " + buffer, bits), OFFSET_BITS)

    def low_address(self, name: str, bits: int) -> Term:
        """Any, so that a more demanding access shows."""
        return self.a.resize(self.bits("address of " + name, bits), OFFSET_BITS)
