"""The working float: 64 or 96 bits that are cut off, never rounded, and room for any exponent.

It has no special values. Zero has an exponent far below that of any `double`, and an infinity is a
power of two far above, so most limits come out of the arithmetic: `1 / 0` overflows when rounded.
"""

from __future__ import annotations

from fractions import Fraction
from functools import reduce
from math import frexp, nan
from operator import or_
from typing import NamedTuple

from legalize.ir.types import DOUBLE, FLOAT, I32
from legalize.ir.values import splat_constant

from ...lowering.builder import Int, RuleBuilder
from ...lowering.float_core.division import reciprocal
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real, Unpacked
from ...lowering.float_core.rounding import rounded
from ...lowering.integers.operators import Bits, Signed
from ...lowering.routines import routine
from .coefficients import INVERSE_SQRT
from .fixed_point import Polynomial, evaluated, scaled

#: The width for an exponent of two, whose integer part costs up to 11 bits of the result.
PRECISE = 96
#: The exponent of an infinity, and negated that of zero.
_FAR = 1 << 20
#: Keeps a guess in `float` below the truth, with the errors that OpenCL allows a device.
_SHORT = 1 - 2**-19


class Wide(NamedTuple):
    """`±1.fff * 2**exponent`. The significand's top bit is set, or else all of it is zero."""

    negative: Bits
    exponent: Signed
    significand: Bits

    @staticmethod
    def of(x: Real) -> Wide:
        """A NaN counts as an infinity."""
        return _widened(x.bits.builder, x)

    @staticmethod
    def of_fixed(n: Bits, point: int = 0, width: int = 64) -> Wide:
        """`n / 2**point`."""
        negative = n[-1] & n.is_signed
        exponent = Signed.of(n.builder, 32, n.width - 1 - point)
        return _normalized(negative, exponent, n.unsigned.negated_if(negative)).resize(width)

    @staticmethod
    def of_polynomial(polynomial: Polynomial, t: Bits, piece: Bits | None = None) -> Wide:
        return Wide.of_fixed(evaluated(polynomial, t, piece), polynomial.point, t.width)

    def like(self, value: Operand) -> Wide:
        """A constant as an operand of this width."""
        if isinstance(value, Wide):
            return value
        exponent = frexp(value)[1] - 1 if value else -_FAR
        digits = value and abs(Fraction(value)) * Fraction(2) ** (self.width - 1 - exponent)
        return Wide(
            self.negative.like(value < 0),
            self.exponent.like(exponent),
            self.significand.like(round(digits)),
        )

    @property
    def width(self) -> int:
        return self.significand.width

    @property
    def is_zero(self) -> Bits:
        return ~self.significand[-1]

    def resize(self, width: int) -> Wide:
        kept = self.significand[-width:]
        return self._replace(significand=kept.resize(width) << width - kept.width)

    def with_sign(self, negative: Bits) -> Wide:
        return self._replace(negative=negative)

    def negated_if(self, condition: Bits) -> Wide:
        return self.with_sign(self.negative ^ condition)

    def infinite_if(self, condition: Bits) -> Wide:
        """For a number that is not zero."""
        return self._replace(exponent=condition.choose(self.exponent.like(_FAR), self.exponent))

    def __neg__(self) -> Wide:
        return self.with_sign(~self.negative)

    def __abs__(self) -> Wide:
        return self.with_sign(self.negative.like(0))

    def __lshift__(self, places: Signed | int) -> Wide:
        """Times a power of two."""
        return self._replace(exponent=self.exponent + places)

    def __rshift__(self, places: int) -> Wide:
        return self << -places

    def __add__(self, other: Operand) -> Wide:  # type: ignore[override]
        return _wide_sum(self.negative.builder, self, self.like(other))

    def __sub__(self, other: Operand) -> Wide:
        return self + -self.like(other)

    def __rsub__(self, other: float) -> Wide:
        return -self + other

    def __mul__(self, other: Operand) -> Wide:  # type: ignore[override]
        other = self.like(other)
        product = scaled(self.significand, other.significand)
        zeros = (~product[-1]).resize(32)
        exponent = self.exponent + other.exponent + 1 - zeros
        return Wide(self.negative ^ other.negative, exponent, product << zeros)

    def __truediv__(self, other: Operand) -> Wide:
        return _wide_quotient(self.negative.builder, self, self.like(other))

    def __rtruediv__(self, other: float | Fraction) -> Wide:
        return self.like(other) / self

    def inverse_sqrt(self) -> Wide:
        """Of the magnitude; the sign stays."""
        return _wide_inverse_sqrt(self.negative.builder, self)

    def sqrt(self) -> Wide:
        return abs(self * self.inverse_sqrt())

    def exceeds(self, other: Wide) -> Bits:
        """In magnitude."""
        is_tie = self.exponent == other.exponent
        return is_tie.choose(self.significand > other.significand, self.exponent > other.exponent)

    def fixed(self, point: int) -> Bits:
        """The magnitude, which must fit, with `point` bits after the point. Within one unit."""
        last = self.width - 1
        return self.significand >> (last - point - self.exponent).at_most(last)

    def fraction(self) -> Bits:
        """The magnitude, or the largest fraction if that is less."""
        return (self.exponent < 0).choose(self.fixed(self.width), self.significand.like(-1))

    def rounded(self, *operands: Real, invalid: Bits | None = None) -> Real:
        """The nearest `double`; or a NaN, if `invalid` is set or one of `operands` is a NaN."""
        result = _wide_rounded(self.negative.builder, self.resize(64))
        if not operands:
            return result
        is_nan = reduce(or_, (x.is_nan for x in operands))
        return (is_nan if invalid is None else is_nan | invalid).choose(result.like(nan), result)


Operand = Wide | Fraction | float


def _normalized(negative: Bits, exponent: Signed, digits: Bits) -> Wide:
    exponent, significand = Unpacked(exponent, digits).normalized()
    return Wide(negative, significand[-1].choose(exponent, exponent.like(-_FAR)), significand)


@outlined
@routine
def _widened(b: RuleBuilder, x: Real) -> Wide:
    p = x.as_normal()
    if ~x.is_normal:
        p = x.as_finite()
        exponent = x.is_finite.choose(p.exponent, p.exponent.like(_FAR))
        return _normalized(x.negative, exponent, Wide(x.negative, *p).resize(64).significand)
    return Wide(x.negative, *p).resize(64)


@outlined
def _wide_rounded(b: RuleBuilder, x: Wide) -> Real:
    return rounded(b, DOUBLE, x.negative, Unpacked(x.exponent, x.significand))


@outlined
def _wide_sum(b: RuleBuilder, x: Wide, y: Wide) -> Wide:
    large, small = y.exceeds(x).choose((y, x), (x, y))
    addend = small.significand >> (large.exponent - small.exponent + 1).at_most(x.width - 1)
    total = (large.significand >> 1) + addend.negated_if(x.negative ^ y.negative)
    return _normalized(large.negative & (total != 0), large.exponent + 1, total)


def _nonzero(significand: Bits) -> Bits:
    """Makes zero the tiny number that its exponent suggests."""
    return significand | 1 << significand.width - 1


@outlined
def _wide_quotient(b: RuleBuilder, x: Wide, y: Wide) -> Wide:
    """With a guess `g` at `1 / y` and `e = 1 - g * y`, it is `x * g * (1 + e + e**2 ...)`."""
    divisor = _nonzero(y.significand)
    guess = reciprocal(b, divisor)
    shortfall = -(scaled(divisor, guess) << 1)
    total = term = scaled(x.significand, guess)
    for _ in range(32, x.width, 32):
        term = scaled(term, shortfall)
        total += term
    return _normalized(x.negative ^ y.negative, x.exponent - y.exponent, total)


@outlined
def _wide_inverse_sqrt(b: RuleBuilder, x: Wide) -> Wide:
    """With a guess `g` and `e = 1 - g**2 * x`, it is `g / sqrt(1 - e)`: a short series."""
    radicand = _nonzero(x.significand) >> (~x.exponent & 1)  # a fraction, from a quarter up
    root = b.intrinsic("sqrt", FLOAT, b.uitofp(radicand[-32:].held.top, FLOAT))
    word = b.fptoui(b.fdiv(splat_constant(FLOAT, 2**47 * _SHORT), root), I32)
    guess = Bits(b, Int(32, (b.assume(word, defined=True),)))  # as a fraction, half the guess
    shortfall = -(scaled(radicand, guess.times(guess)) << 2)
    inverse = scaled(evaluated(INVERSE_SQRT, shortfall << 16), guess)
    return _normalized(x.negative, 63 - INVERSE_SQRT.point - (x.exponent >> 1), inverse)
