"""Exponentials, all as powers of two."""

from __future__ import annotations

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from ...lowering.integers.operators import Bits, Signed
from .coefficients import EXP2_SLOPE, LOG2_10, LOG2_E
from .fixed_point import evaluated, scaled
from .wide import PRECISE, Wide

#: Two to the power of `2**12` is out of range even when multiplied by the square of a `double`.
_LARGEST_EXPONENT = 12


@outlined
def _exp2_parts(b: RuleBuilder, z: Wide) -> tuple[Signed, Bits, Bits]:
    """For `z = n + r`, with `n` the nearest integer: `n`, `2**r` and `(2**r - 1) / r`."""
    limited = z._replace(exponent=z.exponent.at_most(_LARGEST_EXPONENT))
    shifted = limited.fixed(64).negated_if(z.negative) + (1 << 63)
    whole, t = shifted[64:].signed, shifted[:64]  # t = r + 1/2
    slope = evaluated(EXP2_SLOPE, t)
    return whole, scaled(slope, t) - (slope >> 1) + (1 << EXP2_SLOPE.point), slope


def wide_exp2(b: RuleBuilder, z: Wide) -> Wide:
    """For a `z` of the precise width."""
    whole, power, _ = _exp2_parts(b, z)
    return Wide.of_fixed(power, EXP2_SLOPE.point) << whole


def wide_exp(b: RuleBuilder, x: Wide) -> Wide:
    return wide_exp2(b, x.resize(PRECISE) * LOG2_E)


@outlined
def wide_expm1(b: RuleBuilder, x: Wide) -> Wide:
    z = x.resize(PRECISE) * LOG2_E
    whole, power, slope = _exp2_parts(b, z)
    is_small = whole == 0  # where subtracting 1 would cancel
    value = Wide.of_fixed(is_small.choose(slope, power), EXP2_SLOPE.point) << whole
    return is_small.choose(value * z.resize(64), value - 1)


@outlined
def exp(b: RuleBuilder, x: Real) -> Real:
    return wide_exp(b, Wide.of(x)).rounded(x)


@outlined
def exp2(b: RuleBuilder, x: Real) -> Real:
    return wide_exp2(b, Wide.of(x).resize(PRECISE)).rounded(x)


@outlined
def exp10(b: RuleBuilder, x: Real) -> Real:
    return wide_exp2(b, Wide.of(x).resize(PRECISE) * LOG2_10).rounded(x)


@outlined
def expm1(b: RuleBuilder, x: Real) -> Real:
    return wide_expm1(b, Wide.of(x)).rounded(x)
