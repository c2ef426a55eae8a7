"""The one place where a result is rounded."""

from __future__ import annotations

from legalize.ir.types import FloatType

from ...lowering.builder import RuleBuilder
from ...lowering.integers.operators import Bits, Signed
from ...lowering.rarity import Rarely
from ...lowering.rounding import Rounding
from ...lowering.routines import routine
from .reals import Real, Unpacked, working_width
from .significands import fitted, shifted_down


def packed(
    form: FloatType, negative: Bits, field: Signed, significand: Bits, rounding: Rounding
) -> Real:
    """For a significand of the working width, and a field from 1 to that of the largest number.

    The leading one adds to the field, and so does a carry out of the fraction. A subnormal has a
    field of 1 and no leading one.
    """
    width = significand.width
    spare = width - form.precision
    low = significand.resize(max(spare + 1, 32))
    dropped = low.like((1 << spare) - 1)
    carry = (low & dropped) + rounding.nudge(negative, low[spare], dropped) >> spare
    magnitude = ((field - 1).unsigned.resize(width) << form.fraction_bits) + (significand >> spare)
    return Real.signed(form, negative, magnitude + carry.resize(width))


@routine
def rounded(
    b: RuleBuilder,
    form: FloatType,
    negative: Bits,
    x: Unpacked,
    rounding: Rounding = Rounding.NEAREST,
) -> Real:
    """`x` has its top bit set, any exponent, and any width; if inexact, a sticky lowest bit."""
    field, significand = x.exponent + form.bias, fitted(x.significand, working_width(form))
    if Rarely((field - 1).unsigned >= form.infinite_exponent - 1):
        subnormal = field.like(1), shifted_down(significand, 1 - field)
        # Just beyond the largest number, which rounds as any overflow does.
        huge = field.like(form.infinite_exponent - 1), significand.like(-1)
        field, significand = (field > 0).choose(huge, subnormal)
    return packed(form, negative, field, significand, rounding)


def normalized_and_rounded(
    b: RuleBuilder,
    form: FloatType,
    negative: Bits,
    x: Unpacked,
    rounding: Rounding = Rounding.NEAREST,
) -> Real:
    """The same for a significand that may have leading zeros, or be zero."""
    zero = Real.of(b, form, 0).with_sign(negative)
    return (x.significand == 0).choose(zero, rounded(b, form, negative, x.normalized(), rounding))
