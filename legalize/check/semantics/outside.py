"""Calls to functions that the module does not define.

One that may have effects is an *event*: both sides must make the same ones in the same order, and
then see the same results and memory. A pure one is an unknown function.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...ir.module import Module
from ...ir.types import PointerType, Type
from .floats import Floats
from .memory import ELSEWHERE, is_stack
from .objects import Object
from .spelling import Spelling
from .terms import Lane, Lanes, Term, lane_types, width_of
from .world import World


class StoppedError(Exception):
    """The program has ended in an event, such as a call to `abort`."""


class Event(NamedTuple):
    name: str
    #: With public names for what they point to.
    arguments: Lanes
    memory: dict[str, Object]
    #: Of a barrier or a fence, which may become stronger.
    guarantees: frozenset[str]
    #: How many hazards the path had by then.
    hazards: int
    #: If so, it counts even though what follows is undefined.
    may_not_return: bool


class Outside(Floats):
    def __init__(
        self, spelling: Spelling, original: Module, world: World, decisions: Sequence[bool] = ()
    ) -> None:
        super().__init__(spelling, original, world, decisions)
        self.events: list[Event] = []

    def _lanes(self, ty: Type, numbers: Iterable[Term], poison: Term = False) -> list[Lane]:
        return [
            Lane(bits, poison, ELSEWHERE if isinstance(lane, PointerType) else None)
            for bits, lane in zip(numbers, lane_types(ty), strict=True)
        ]

    def event(
        self,
        name: str,
        arguments: Lanes,
        result: Type,
        guarantees: Iterable[str] = (),
        is_foreign: bool = False,
    ) -> list[Lane]:
        """A builtin returns, and gives no poison. Of a foreign function neither is known."""
        self.publish(arguments)
        public = [x._replace(base=self.public_name(x.base)) for x in arguments]
        self.events.append(
            Event(
                name, public, self.visible(), frozenset(guarantees), len(self.hazards), is_foreign
            )
        )
        self.forget_visible()
        label, widths = f"result of call {len(self.events)}", map(width_of, lane_types(result))
        numbers = (self.world.bits(f"{label}[{at}] {bits}", bits) for at, bits in enumerate(widths))
        return self._lanes(result, numbers, is_foreign and self.world.is_poison(label))

    def pure(self, name: str, arguments: Lanes, result: Type) -> list[Lane]:
        if any(is_stack(x.base) for x in arguments):
            self.vague.add(f"{name} on a stack address {self.side}")
        operands = [self.address(x) if x.base else x.bits for x in arguments]
        widths = enumerate(map(width_of, lane_types(result)))
        numbers = (self.world.function(f"{name}[{at}]", operands, bits) for at, bits in widths)
        return self._lanes(result, numbers, self.a.any(self.settled(x).poison for x in arguments))
