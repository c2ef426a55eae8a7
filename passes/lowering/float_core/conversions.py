"""Conversions between formats, and from and to integers. Each rounds once."""

from __future__ import annotations

from math import inf

from legalize.ir.types import FloatType

from ..builder import RuleBuilder
from ..integers.floats import truncate_to_integer
from ..integers.operators import Bits, Signed
from ..rarity import Rarely
from ..rounding import Rounding
from ..routines import routine
from .outlining import outlined
from .reals import Real, Unpacked, working_width
from .rounding import packed, rounded
from .significands import fitted


def _special_as(b: RuleBuilder, x: Real, form: FloatType) -> Real:
    """A NaN keeps the top of its payload."""
    payload = fitted(x.fraction, form.fraction_bits).resize(form.precision + form.exponent_bits)
    huge = Real(form, Real.of(b, form, inf).bits | payload)
    result = x.is_zero.choose(huge.like(0), x.is_nan.choose(huge.quieted, huge))
    return result.with_sign(x.negative)


def _in_range(form: FloatType, negative: Bits, x: Unpacked, rounding: Rounding) -> Real:
    """For a number that is known to be neither too large nor subnormal."""
    significand = fitted(x.significand, working_width(form))
    return packed(form, negative, x.exponent + form.bias, significand, rounding)


@outlined
@routine
def _convert(b: RuleBuilder, x: Real, to: FloatType, rounding: Rounding) -> Real:
    p = x.as_normal()
    if Rarely(~x.is_normal):
        if x.is_special:
            return _special_as(b, x, to)
        if to.bias + to.precision >= x.format.bias:  # else any subnormal is far too small
            p = x.as_subnormal().normalized()
    return rounded(b, to, x.negative, p, rounding)


@outlined
def _extend(b: RuleBuilder, x: Real, to: FloatType) -> Real:
    """To a format in which every number of this one is normal. A NaN keeps its payload."""
    form, width, magnitude = x.format, to.precision + to.exponent_bits, abs(x).bits
    # This makes the leading one of a subnormal a field of 1.
    shift = (magnitude.leading_zeros().resize(32).signed - form.exponent_bits).at_least(0)
    moved = (magnitude << shift).resize(width) << to.precision - form.precision
    to_infinity = shift.like(to.infinite_exponent - form.infinite_exponent)
    rise = x.is_finite.choose(to.bias - form.bias - shift, to_infinity)
    added = x.is_zero.choose(rise.like(0), rise).unsigned.resize(width) << to.fraction_bits
    result = Real.signed(to, x.negative, moved + added)
    return x.is_nan.choose(result.quieted, result)


def convert(b: RuleBuilder, x: Real, to: FloatType, rounding: Rounding = Rounding.NEAREST) -> Real:
    if to.exponent_bits == x.format.exponent_bits and to.precision >= x.format.precision:
        return Real(to, fitted(x.bits, to.precision + to.exponent_bits))
    if to.bias >= x.format.bias + x.format.precision and to.precision >= x.format.precision:
        return _extend(b, x, to)
    return _convert(b, x, to, rounding)


@outlined
@routine
def from_integer(b: RuleBuilder, n: Bits, to: FloatType, rounding: Rounding) -> Real:
    negative = n[-1] & n.is_signed
    magnitude = n.unsigned.negated_if(negative).resize(max(n.width, 32))
    x = Unpacked(Signed.of(b, 32, magnitude.width - 1), magnitude).normalized()
    if n.width <= to.bias:
        result = _in_range(to, negative, x, rounding)
    else:
        result = rounded(b, to, negative, x, rounding)
    return (n == 0).choose(result.like(0), result)


@outlined
def to_unsigned(b: RuleBuilder, x: Real, width: int) -> Bits:
    """Rounded toward zero and saturated; a NaN gives zero."""
    return Bits(b, truncate_to_integer(b, x.stored.held, x.format, width, signed=False))


@outlined
def to_signed(b: RuleBuilder, x: Real, width: int) -> Bits:
    return Signed(b, truncate_to_integer(b, x.stored.held, x.format, width, signed=True))
