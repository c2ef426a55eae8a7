"""Integers with Python's operators, so that a routine reads as the arithmetic that it is."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn

from legalize.ir.values import Value

from .. import bits
from ..builder import Int, RuleBuilder
from ..symbolic import Symbolic
from . import arithmetic, bitcounts, comparisons, shifts


class Bits(Symbolic):
    """An unsigned integer of any width, which wraps. A Python integer takes the other's width."""

    def __init__(self, b: RuleBuilder, x: Int) -> None:
        self._b = b
        self.held = x
        self.width, self.parts = x

    def with_parts(self, b: RuleBuilder, parts: tuple[Value, ...]) -> Bits:
        return Bits(b, Int(self.width, parts))

    def shape(self) -> int:
        return self.width

    def condition(self) -> Value:
        return self.held.top if self.width == 1 else (self != 0).held.top

    def __bool__(self) -> NoReturn:
        raise TypeError("only `if` and `while` in a routine can test Bits; combine with & and |")

    def like(self, other: Bits | int) -> Bits:
        """`other` as an operand of this width."""
        if not isinstance(other, Bits):
            if not -(1 << self.width - 1) <= other < 1 << self.width:
                raise TypeError(f"{other} does not fit i{self.width}")
            return Bits(self._b, bits.literal(self._b, self.width, other))
        if other.width != self.width:
            raise TypeError(f"i{self.width} meets i{other.width}; resize one of them")
        return other

    def _apply(self, rule: Callable[..., Int], *operands: object) -> Bits:
        return Bits(self._b, rule(self._b, self.held, *operands))

    def __add__(self, other: Bits | int) -> Bits:
        return self._apply(arithmetic.add, self.like(other).held)

    def __sub__(self, other: Bits | int) -> Bits:
        return self._apply(arithmetic.sub, self.like(other).held)

    def __neg__(self) -> Bits:
        return self.like(0) - self

    def __mul__(self, other: Bits | int) -> Bits:
        """A wide integer may also be multiplied by one word."""
        if isinstance(other, Bits) and self.width > other.width == self._b.word.bits:
            return self._apply(arithmetic.mul_by_word, other.held.top)
        return self._apply(arithmetic.mul, self.like(other).held)

    def __floordiv__(self, other: Bits | int) -> Bits:
        return self._divide(self._b.udiv, other)

    def __mod__(self, other: Bits | int) -> Bits:
        return self._divide(self._b.urem, other)

    def _divide(self, operation: Callable[[Value, Value], Value], other: Bits | int) -> Bits:
        if self.held.is_wide:
            raise TypeError("the operators divide one word; wide division is written with them")
        x, y = (bits.zero_extended(self._b, z.held).top for z in (self, self.like(other)))
        return self.with_parts(self._b, (operation(x, y),))

    def __and__(self, other: Bits | int) -> Bits:
        return self._apply(bits.and_, self.like(other).held)

    def __or__(self, other: Bits | int) -> Bits:
        return self._apply(bits.or_, self.like(other).held)

    def __xor__(self, other: Bits | int) -> Bits:
        return self._apply(bits.xor, self.like(other).held)

    def __invert__(self) -> Bits:
        return self._apply(bits.not_)

    def __lshift__(self, amount: Bits | int) -> Bits:
        return self._shift("shl", amount)

    def __rshift__(self, amount: Bits | int) -> Bits:
        return self._shift("lshr", amount)

    def _shift(self, opcode: str, amount: Bits | int) -> Bits:
        """The amount has any width, and must be below this one's."""
        if isinstance(amount, Bits):
            return self._apply(shifts.shift, amount.held, opcode)
        return Bits(self._b, shifts.shift_by(self._b, opcode, self.held, amount))

    def compare(self, predicate: str, other: Bits | int) -> Bits:
        outcome = comparisons.compare(self._b, predicate, self.held, self.like(other).held)
        return Bits(self._b, bits.flag(outcome))

    def __eq__(self, other: Bits | int) -> Bits:  # type: ignore[override]
        return self.compare("eq", other)

    def __ne__(self, other: Bits | int) -> Bits:  # type: ignore[override]
        return self.compare("ne", other)

    def __lt__(self, other: Bits | int) -> Bits:
        return self.compare("ult", other)

    def __le__(self, other: Bits | int) -> Bits:
        return self.compare("ule", other)

    def __gt__(self, other: Bits | int) -> Bits:
        return self.compare("ugt", other)

    def __ge__(self, other: Bits | int) -> Bits:
        return self.compare("uge", other)

    def __getitem__(self, span: slice) -> Bits:
        """A range of bits, counted from the lowest."""
        start, stop, _ = span.indices(self.width)
        return self._apply(bits.read_bits, start, stop - start)

    def resize(self, width: int, signed: bool = False) -> Bits:
        return self._apply(bits.resize, width, signed)

    def sign_fill(self) -> Bits:
        """All ones if the top bit is set, else zero."""
        return self._apply(bits.sign_fill)

    def leading_zeros(self) -> Bits:
        return self._apply(bitcounts.ctlz)

    def at_most(self, limit: Bits | int) -> Bits:
        return self._apply(comparisons.extremum, self.like(limit).held, "umin")
