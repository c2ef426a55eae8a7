"""Integers with Python's operators, so that a routine reads as the arithmetic that it is."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn, TypeVar

from legalize.ir.values import Value

from .. import bits
from ..builder import Int, RuleBuilder
from ..symbolic import Symbolic, shape_of, values_in, with_values
from . import arithmetic, bitcounts, comparisons, shifts

B = TypeVar("B", bound="Bits")
T = TypeVar("T")


class Bits(Symbolic):
    """An unsigned integer of any width, which wraps. A Python integer takes the other's width."""

    is_signed = False

    def __init__(self, b: RuleBuilder, x: Int) -> None:
        self.builder = b
        self.held = x
        self.width, self.parts = x

    @classmethod
    def of(cls: type[B], b: RuleBuilder, width: int, value: int) -> B:
        if not -(1 << width - 1) <= value < 1 << width:
            raise TypeError(f"{value} does not fit i{width}")
        return cls(b, bits.literal(b, width, value))

    def with_parts(self: B, b: RuleBuilder, parts: tuple[Value, ...]) -> B:
        return type(self)(b, Int(self.width, parts))

    def shape(self) -> object:
        return self.width, self.is_signed

    def condition(self) -> Value:
        return self.held.top if self.width == 1 else (self != 0).held.top

    def __bool__(self) -> NoReturn:
        raise TypeError("only `if` and `while` in a routine can test Bits; combine with & and |")

    def like(self: B, other: Bits | int) -> B:
        """`other` as an operand of this width."""
        if not isinstance(other, Bits):
            return self.of(self.builder, self.width, other)
        if other.width != self.width:
            raise TypeError(f"i{self.width} meets i{other.width}; resize one of them")
        return type(self)(self.builder, other.held)

    def _apply(self: B, rule: Callable[..., Int], *operands: object) -> B:
        return type(self)(self.builder, rule(self.builder, self.held, *operands))

    def __add__(self: B, other: Bits | int) -> B:
        return self._apply(arithmetic.add, self.like(other).held)

    def __sub__(self: B, other: Bits | int) -> B:
        return self._apply(arithmetic.sub, self.like(other).held)

    def __rsub__(self: B, other: int) -> B:
        return self.like(other) - self

    def __neg__(self: B) -> B:
        return 0 - self

    def __mul__(self: B, other: Bits | int) -> B:
        """A wide integer may also be multiplied by one word."""
        if isinstance(other, Bits) and self.width > other.width == self.builder.word.bits:
            return self._apply(arithmetic.mul_by_word, other.held.top)
        return self._apply(arithmetic.mul, self.like(other).held)

    def times(self: B, other: Bits) -> B:
        """The whole product, as wide as both factors together."""
        width = self.width + other.width
        return self.resize(width) * other.resize(width)

    def __floordiv__(self: B, other: Bits | int) -> B:
        return self._divide(self.builder.udiv, other)

    def __mod__(self: B, other: Bits | int) -> B:
        return self._divide(self.builder.urem, other)

    def _divide(self: B, operation: Callable[[Value, Value], Value], other: Bits | int) -> B:
        if self.held.is_wide or self.is_signed:
            raise TypeError("the operators divide one word without a sign")
        x, y = (bits.zero_extended(self.builder, z.held).top for z in (self, self.like(other)))
        return self.with_parts(self.builder, (operation(x, y),))

    def __and__(self: B, other: Bits | int) -> B:
        return self._apply(bits.and_, self.like(other).held)

    def __or__(self: B, other: Bits | int) -> B:
        return self._apply(bits.or_, self.like(other).held)

    def __xor__(self: B, other: Bits | int) -> B:
        return self._apply(bits.xor, self.like(other).held)

    def __invert__(self: B) -> B:
        return self._apply(bits.not_)

    def __lshift__(self: B, amount: Bits | int) -> B:
        return self._shift("shl", amount)

    def __rshift__(self: B, amount: Bits | int) -> B:
        return self._shift("ashr" if self.is_signed else "lshr", amount)

    def _shift(self: B, opcode: str, amount: Bits | int) -> B:
        """The amount has any width, and must be below this one's."""
        b = self.builder
        if not isinstance(amount, Bits):
            if amount < 0:
                raise TypeError(f"a shift by {amount}")
            return type(self)(b, shifts.shift_by(b, opcode, self.held, amount))
        if not self.held.is_wide and amount.held.ones >= self.held.top.type.bits:
            # No poison, which a path that drops the result would spread. Hardware masks anyway.
            amount = amount.unsigned.resize(32) & self.held.top.type.bits - 1
        return self._apply(shifts.shift, amount.held, opcode)

    def compare(self, predicate: str, other: Bits | int) -> Bits:
        outcome = comparisons.compare(self.builder, predicate, self.held, self.like(other).held)
        return Bits(self.builder, bits.flag(outcome))

    def _sign_letter(self, other: Bits | int) -> str:
        if isinstance(other, Bits) and other.is_signed != self.is_signed:
            raise TypeError("Signed is ordered against Bits; use .signed or .unsigned")
        return "s" if self.is_signed else "u"

    def __eq__(self, other: Bits | int) -> Bits:  # type: ignore[override]
        return self.compare("eq", other)

    def __ne__(self, other: Bits | int) -> Bits:  # type: ignore[override]
        return self.compare("ne", other)

    def __lt__(self, other: Bits | int) -> Bits:
        return self.compare(self._sign_letter(other) + "lt", other)

    def __le__(self, other: Bits | int) -> Bits:
        return self.compare(self._sign_letter(other) + "le", other)

    def __gt__(self, other: Bits | int) -> Bits:
        return self.compare(self._sign_letter(other) + "gt", other)

    def __ge__(self, other: Bits | int) -> Bits:
        return self.compare(self._sign_letter(other) + "ge", other)

    def __getitem__(self, span: slice | int) -> Bits:
        """One bit or a range of them, counted from the lowest, without a sign."""
        b = self.builder
        if isinstance(span, int):
            return Bits(b, bits.flag(bits.bit_is_set(b, self.held, range(self.width)[span])))
        start, stop, _ = span.indices(self.width)
        return self.unsigned._apply(bits.read_bits, start, stop - start)

    @property
    def signed(self) -> Signed:
        return Signed(self.builder, self.held)

    @property
    def unsigned(self) -> Bits:
        return Bits(self.builder, self.held)

    def resize(self: B, width: int) -> B:
        return self._apply(bits.resize, width, self.is_signed)

    def above(self, *lower: Bits) -> Bits:
        """These bits and then the others side by side, the most significant first."""
        fields = [x.held for x in (*lower[::-1], self)]
        return Bits(self.builder, bits.concatenate(self.builder, fields, clean=True))

    def choose(self, if_set: T, if_clear: T) -> T:
        """A choice without a branch, between any two holders of IR values."""
        b, condition = self.builder, self.condition()
        if shape_of(if_set) != shape_of(if_clear):
            raise TypeError("the two sides of a choice differ in type")
        pairs = zip(values_in(if_set), values_in(if_clear), strict=True)
        return with_values(b, if_set, (b.select(condition, x, y) for x, y in pairs))

    def negated_if(self: B, condition: Bits) -> B:
        fill = condition.signed.resize(self.width)
        return (self ^ fill) + condition.unsigned.resize(self.width)

    def sign_fill(self: B) -> B:
        """All ones if the top bit is set, else zero."""
        return self._apply(bits.sign_fill)

    def leading_zeros(self: B) -> B:
        return self._apply(bitcounts.ctlz)

    def at_most(self: B, limit: Bits | int) -> B:
        name = self._sign_letter(limit) + "min"
        return self._apply(comparisons.extremum, self.like(limit).held, name)

    def at_least(self: B, limit: Bits | int) -> B:
        name = self._sign_letter(limit) + "max"
        return self._apply(comparisons.extremum, self.like(limit).held, name)


class Signed(Bits):
    """The same in two's complement. An operator's result is of its left operand's kind."""

    is_signed = True
