"""What rules work with: an integer held in parts, and a builder that knows the target."""

from __future__ import annotations

from typing import NamedTuple, TypeVar

from legalize.ir.builder import Builder
from legalize.ir.cfg import Dominance
from legalize.ir.instructions import Block
from legalize.ir.types import Type
from legalize.ir.values import ConstantInt, Value
from legalize.target.actions import Target

from .helpers import Helpers

Parts = tuple[Value, ...]
AnyRuleBuilder = TypeVar("AnyRuleBuilder", bound="RuleBuilder")


class Int(NamedTuple):
    """`bits` bits, in one part or in words, least significant first.

    The top part may have spare bits above the value. They hold anything, unless the part's
    facts say otherwise, so a rule that depends on them asks for an extension.
    """

    bits: int
    parts: Parts

    @property
    def top(self) -> Value:
        return self.parts[-1]

    @property
    def spare(self) -> int:
        return len(self.parts) * self.parts[0].type.bits - self.bits

    @property
    def top_bits(self) -> int:
        return self.top.type.bits - self.spare

    @property
    def is_wide(self) -> bool:
        return len(self.parts) > 1

    @property
    def is_zero_extended(self) -> bool:
        return self.top.ones >> self.top_bits == 0

    @property
    def is_sign_extended(self) -> bool:
        return self.top.signs > self.spare

    @property
    def ones(self) -> int:
        """The bits that may be set; also the largest value that this can be."""
        size = self.top.type.bits
        return sum(p.ones << at * size for at, p in enumerate(self.parts)) & (1 << self.bits) - 1

    @property
    def value(self) -> int | None:
        """The unsigned value, if it is a constant."""
        return self.ones if all(type(part) is ConstantInt for part in self.parts) else None

    def with_top(self, top: Value) -> Int:
        return Int(self.bits, (*self.parts[:-1], top))


class Lowered(NamedTuple):
    """A value of any type, as the parts of that type's plan."""

    type: Type
    parts: Parts


class LaneFlags(NamedTuple):
    """A mask in packed form: the top bit of each `width`-bit lane, with the other bits clear."""

    width: int
    flags: Int


class RuleBuilder(Builder):
    def __init__(
        self, target: Target, helpers: Helpers, entry: Block, dominance: Dominance | None = None
    ) -> None:
        super().__init__(entry, dominance)
        self.helpers = helpers
        self.target = target
        self.layout = helpers.module.layout
        self.word = target.word
        #: Masks that were made from packed bits, so that a select need not unpack them.
        self.mask_flags: dict[Lowered, LaneFlags] = {}
        #: Packed vectors that hold one value in every lane.
        self.splats: dict[Lowered, Int] = {}

    def for_function(self: AnyRuleBuilder, entry: Block) -> AnyRuleBuilder:
        return type(self)(self.target, self.helpers, entry)
