"""The gamma function and its logarithm, from Stirling's formula at `|x| + 2`."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from ...lowering.integers.operators import Bits, Signed
from ...lowering.routines import routine
from .coefficients import LN_2, LOG2_E, LOG_GAMMA, PI, STIRLING
from .exponentials import wide_exp2
from .logarithms import wide_log2
from .range_reduction import from_half_turns
from .trigonometry import wide_sine
from .wide import PRECISE, Wide


class _Gamma(NamedTuple):
    """`factor * 2**power`, unless it is at a pole."""

    factor: Wide
    power: Wide
    is_pole: Bits


@outlined
def _gamma_parts(b: RuleBuilder, x: Wide) -> _Gamma:
    """With `a = |x|` and `g = gamma(a + 2)`, which is `series * z**(z - 1/2) / e**z` at `a + 2`:

    gamma(a) = g / (a * (a + 1))
    gamma(-a) = -pi * (a + 1) / (g * sin(pi * a))
    """
    a, z = abs(x), abs(x).resize(PRECISE) + 2
    power = (z - 0.5) * wide_log2(b, z) - z * LOG2_E
    series = Wide.of_polynomial(STIRLING, (2 / z.resize(64)).fraction())
    sine, following = wide_sine(b, from_half_turns(b, a)), a + 1
    numerator, denominator = x.negative.choose(
        (following * -PI, series * sine), (series, a * following)
    )
    return _Gamma(numerator / denominator, power.negated_if(x.negative), denominator.is_zero)


@outlined
def tgamma(b: RuleBuilder, x: Real) -> Real:
    factor, power, is_pole = _gamma_parts(b, Wide.of(x))
    value = (factor * wide_exp2(b, power)).infinite_if(~x.is_finite)
    return value.rounded(x, invalid=is_pole & ~x.is_zero)


@outlined
@routine
def lgamma_r(b: RuleBuilder, x: Real) -> tuple[Real, Signed]:
    """The sign is 0 at a pole. Near the zeros below -2 only the absolute error is small."""
    w, one = Wide.of(x), Signed.of(b, 32, 1)
    binade = (w.exponent + 1).unsigned
    if ~x.negative & (binade < len(LOG_GAMMA.pieces)):  # around the zeros, which are factored out
        value = (w - 1) * (w - 2) * Wide.of_polynomial(LOG_GAMMA, w.significand << 1, binade)
        return value.with_sign(value.negative & ~value.is_zero).rounded(), one
    factor, power, is_pole = _gamma_parts(b, w)
    value = (power + wide_log2(b, factor).resize(PRECISE)).resize(64) * LN_2
    result = (is_pole & ~x.is_nan).choose(x.like(inf), value.rounded(x))
    return result, is_pole.choose(one.like(0), one.negated_if(factor.negative))


@outlined
def lgamma(b: RuleBuilder, x: Real) -> Real:
    return lgamma_r(b, x)[0]
