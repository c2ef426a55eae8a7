"""Conversions between formats, and from and to integers. Each rounds once."""

from __future__ import annotations

from math import inf

from legalize.ir.types import FloatType

from ...lowering.builder import RuleBuilder
from ...lowering.integers.floats import truncate_to_integer
from ...lowering.integers.operators import Bits, Signed
from ...lowering.rarity import Rarely
from ...lowering.rounding import Rounding
from ...lowering.routines import routine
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
    if to.bias >= x.format.bias + x.format.precision:
        return _in_range(to, x.negative, p, rounding)
    return rounded(b, to, x.negative, p, rounding)


def convert(b: RuleBuilder, x: Real, to: FloatType, rounding: Rounding = Rounding.NEAREST) -> Real:
    if to.exponent_bits == x.format.exponent_bits and to.precision >= x.format.precision:
        return Real(to, fitted(x.bits, to.precision + to.exponent_bits))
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
