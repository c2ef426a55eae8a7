"""Hyperbolic functions and their inverses, in forms where nothing cancels."""

from __future__ import annotations

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from .exponentials import wide_exp, wide_expm1
from .logarithms import wide_log1p
from .wide import Wide


@outlined
def sinh(b: RuleBuilder, x: Real) -> Real:
    growth = wide_expm1(b, abs(Wide.of(x)))
    return (growth + growth / (growth + 1) >> 1).with_sign(x.negative).rounded(x)


@outlined
def cosh(b: RuleBuilder, x: Real) -> Real:
    power = wide_exp(b, Wide.of(x))
    return (power + 1 / power >> 1).rounded(x)


@outlined
def tanh(b: RuleBuilder, x: Real) -> Real:
    growth = wide_expm1(b, abs(Wide.of(x)) << 1)
    return (growth / (growth + 2)).with_sign(x.negative).rounded(x)


@outlined
def asinh(b: RuleBuilder, x: Real) -> Real:
    size = abs(Wide.of(x))
    square = size * size
    area = wide_log1p(b, size + square / ((square + 1).sqrt() + 1))
    return area.infinite_if(~x.is_finite).with_sign(x.negative).rounded(x)


@outlined
def acosh(b: RuleBuilder, x: Real) -> Real:
    excess = Wide.of(x) - 1
    area = wide_log1p(b, excess + (excess * (excess + 2)).sqrt())
    return area.infinite_if(~x.is_finite).rounded(x, invalid=excess.negative)


@outlined
def atanh(b: RuleBuilder, x: Real) -> Real:
    size = abs(Wide.of(x))
    gap = 1 - size
    area = wide_log1p(b, size / gap << 1) >> 1
    return area.infinite_if(gap.is_zero).with_sign(x.negative).rounded(x, invalid=gap.negative)
