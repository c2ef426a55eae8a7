"""One run along one path: the branches that it took, and what would make it undefined."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cache

from ...ir.layout import DataLayout
from ...ir.module import Module
from ...ir.types import TargetType, Type
from . import concrete
from .claims import Claim
from .integers import Integers
from .spelling import Spelling
from .terms import OFFSET_BITS, Lane, Term, UnmodelledError
from .world import World


class PathEndedError(Exception):
    """The path is certainly undefined, or has gone beyond the bound."""


class _WithHandles(DataLayout):
    """A handle, such as an event, is a number in memory too."""

    def bits(self, ty: Type) -> int:
        return OFFSET_BITS if isinstance(ty, TargetType) else super().bits(ty)


_layout = cache(_WithHandles)


class Path:
    """`decisions` says which way to go at the first branches that the values leave open."""

    def __init__(
        self, spelling: Spelling, original: Module, world: World, decisions: Sequence[bool] = ()
    ) -> None:
        self.spelling, self.module, self.original = spelling, spelling.module, original
        self.world, self.a, self.layout = world, world.a, _layout(self.module.layout_text)
        self.side = "before" if self.module is original else "after"
        self.integers = Integers(world.a, self.undefined_if)
        self.decisions = list(decisions)
        self.conditions: list[Term] = []
        #: Each is a reason why the path is undefined.
        self.hazards: list[Term] = []
        #: What `freeze` made of poison.
        self.choices: list[Term] = []
        #: The result of each such `freeze`.
        self.frozen_values: list[Term] = []
        self.is_cut_short = False
        #: What the model knows only in part. Unless both sides have met the same, a mismatch may
        #: be the model's and not the code's.
        self.vague: set[str] = set()
        #: What this run relies on, and what it ensures.
        self.claims: list[Claim] = []
        self.guarantees: list[Claim] = []

    def undefined_if(self, condition: Term) -> None:
        if condition is not False:
            self.hazards.append(condition)
        if condition is True:
            raise PathEndedError

    def about(self, text: str, *operands: Term, detail: Hashable = None) -> Claim:
        joined = self.a.join(operands)
        start = joined.value if self.a.z is concrete else joined
        return Claim(text, start, detail=(joined.size(), detail))

    def decide(self, condition: Term) -> bool:
        if (known := self.a.known(self.a.bit(condition))) is not None:
            return bool(known)
        if len(self.conditions) == len(self.decisions):
            self.decisions.append(False)
        taken = self.decisions[len(self.conditions)]
        self.conditions.append(condition if taken else self.a.no(condition))
        return taken

    def known(self, lane: Lane) -> int:
        self.undefined_if(lane.poison)
        if (number := self.a.known(lane.bits)) is None:
            raise UnmodelledError("a size or a mode is known only at run time")
        return number

    def choose(self, condition: Term, x: Lane, y: Lane, poison: Term = False) -> Lane:
        a = self.a
        if (x.base, x.loose, x.fractions) != (y.base, y.loose, y.fractions):
            x = y = x if self.decide(condition) else y
        poison = a.any([poison, a.pick(condition, x.poison, y.poison)])
        return x._replace(bits=a.pick(condition, x.bits, y.bits), poison=poison)

    def frozen(self, x: Lane) -> Lane:
        if x.poison is False:
            return x
        self.choices.append(
            self.world.bits(f"{self.side} {len(self.choices)} {x.bits.size()}", x.bits.size())
        )
        self.frozen_values.append(self.a.pick(x.poison, self.choices[-1], x.bits))
        return Lane(self.frozen_values[-1], False, x.base)

    def settled(self, x: Lane) -> Lane:
        """As an operand of arithmetic: what the original makes of loose bits is not compared."""
        return Lane(x.bits, True, x.base) if x.loose and self.side == "before" else x

    def integer(self, name: str, *lanes: Lane, width: int = 0, flags: Sequence[str] = ()) -> Lane:
        operands = list(map(self.settled, lanes))
        result = self.integers.apply(name, flags, operands, width or lanes[0].bits.size())
        if result is None:
            raise UnmodelledError(f"{name} is not modelled")
        return result
