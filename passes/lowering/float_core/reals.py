"""A float held as its bits, and the views of it that arithmetic needs."""

from __future__ import annotations

from functools import reduce
from math import inf, nan
from typing import NamedTuple

from legalize.ir import float_literals
from legalize.ir.types import FloatType
from legalize.ir.values import Value

from ..builder import RuleBuilder
from ..integers.operators import Bits, Signed
from ..symbolic import Symbolic
from .significands import fitted, normalized


def working_width(form: FloatType) -> int:
    """Whole 32-bit words, with room for a significand and at least four bits more."""
    return -(-(form.precision + form.exponent_bits) // 32) * 32


class Unpacked(NamedTuple):
    """The magnitude `1.fff * 2**exponent`, where the 1 is the significand's top bit."""

    exponent: Signed
    significand: Bits

    def normalized(self) -> Unpacked:
        """The same number with the top bit set. Zero stays zero, with any exponent."""
        zeros, significand = normalized(self.significand)
        return Unpacked(self.exponent - zeros, significand)

    def fitted(self, width: int) -> Unpacked:
        return self._replace(significand=fitted(self.significand, width))


class Real(Symbolic):
    """Sign, exponent and fraction. A leading one that the format stores is left out."""

    def __init__(self, form: FloatType, bits: Bits) -> None:
        assert bits.width == form.precision + form.exponent_bits
        self.format = form
        self.bits = bits
        self.parts = bits.parts

    def with_parts(self, b: RuleBuilder, parts: tuple[Value, ...]) -> Real:
        return Real(self.format, self.bits.with_parts(b, parts))

    def shape(self) -> object:
        return self.format

    def condition(self) -> Value:
        raise TypeError("a float is no condition")

    @staticmethod
    def decode(form: FloatType, stored: Bits) -> Real:
        """As the x87 does, it takes a wrong leading bit for a NaN, or for the lowest exponent."""
        if not form.stores_leading_one:
            return Real(form, stored)
        one, field = stored[form.fraction_bits], stored[form.precision : -1]
        field |= (one & (field == 0)).resize(field.width)
        real = Real(form, stored[-1].above(field, stored[: form.fraction_bits]))
        return (one | (field == 0)).choose(real, real.like(nan))

    @property
    def stored(self) -> Bits:
        """The bits as memory holds them."""
        if not self.format.stores_leading_one:
            return self.bits
        return self.bits[self.format.fraction_bits :].above(self.field != 0, self.fraction)

    @staticmethod
    def of(b: RuleBuilder, form: FloatType, value: float) -> Real:
        magnitude = float_literals.encode_magnitude(form, abs(value))
        positive = Real(form, Bits.of(b, form.precision + form.exponent_bits, magnitude))
        return -positive if float_literals.is_negative(value) else positive

    def like(self, value: float) -> Real:
        """The nearest number of this format."""
        return Real.of(self.bits.builder, self.format, value)

    @staticmethod
    def signed(form: FloatType, negative: Bits, magnitude: Bits) -> Real:
        """`magnitude` has no bit where the sign goes."""
        width = form.precision + form.exponent_bits
        return Real(form, magnitude.resize(width) | negative.resize(width) << width - 1)

    def with_sign(self, negative: Bits) -> Real:
        return Real.signed(self.format, negative, self.magnitude)

    def negated_if(self, condition: Bits) -> Real:
        width = self.bits.width
        return Real(self.format, self.bits ^ condition.resize(width) << width - 1)

    def __neg__(self) -> Real:
        return Real(self.format, self.bits ^ 1 << self.bits.width - 1)

    def __abs__(self) -> Real:
        return Real(self.format, self.bits & (1 << self.bits.width - 1) - 1)

    @property
    def quieted(self) -> Real:
        """For a NaN."""
        return Real(self.format, self.bits | 1 << self.format.fraction_bits - 1)

    @property
    def negative(self) -> Bits:
        return self.bits[-1]

    @property
    def magnitude(self) -> Bits:
        """Exponent and fraction, at the working width. They order as the absolute values do."""
        return abs(self).bits.resize(working_width(self.format))

    @property
    def rank(self) -> Bits:
        """The magnitude in one word, which still compares right with zero and infinity."""
        return fitted(abs(self).bits, 32)

    @property
    def field(self) -> Signed:
        """The exponent with its bias."""
        return (self.magnitude >> self.format.fraction_bits).resize(32).signed

    @property
    def fraction(self) -> Bits:
        return self.bits[: self.format.fraction_bits]

    @property
    def is_zero(self) -> Bits:
        return self.rank == 0

    @property
    def is_finite(self) -> Bits:
        return self.field != self.format.infinite_exponent

    @property
    def is_infinite(self) -> Bits:
        return self.rank == self.like(inf).rank

    @property
    def is_nan(self) -> Bits:
        return self.rank > self.like(inf).rank

    @property
    def is_normal(self) -> Bits:
        return (self.field - 1).unsigned < self.format.infinite_exponent - 1

    @property
    def is_special(self) -> Bits:
        """Zero, an infinity or a NaN."""
        return self.rank - 1 >= self.like(inf).rank - 1

    def as_normal(self) -> Unpacked:
        """Right only for a normal number."""
        form = self.format
        significand = self.fraction.resize(form.precision) | 1 << form.fraction_bits
        return Unpacked(self.field - form.bias, significand)

    def as_finite(self) -> Unpacked:
        """Right for any finite number; a subnormal's top bit is clear."""
        form = self.format
        # Without a comparison, for which a GPU has few flags.
        one = self.field.unsigned + form.infinite_exponent >> form.exponent_bits
        leading = one.resize(form.precision) << form.fraction_bits
        exponent = self.field - one + (1 - form.bias)
        return Unpacked(exponent, self.fraction.resize(form.precision) | leading)

    def as_subnormal(self) -> Unpacked:
        form = self.format
        return Unpacked(self.field.like(1 - form.bias), self.fraction.resize(form.precision))

    def unpacked(self) -> Unpacked:
        """For any finite number but zero, with the top bit set."""
        return self.as_finite().normalized()


def are_normal(x: Real, *others: Real) -> Bits:
    """With one comparison."""
    fields = ((each.field - 1).unsigned for each in (x, *others))
    return reduce(Bits.at_least, fields) < x.format.infinite_exponent - 1
