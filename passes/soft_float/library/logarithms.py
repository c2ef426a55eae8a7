"""Logarithms, all from that to the base two."""

from __future__ import annotations

from math import sqrt

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from ...lowering.integers.operators import Signed
from .coefficients import LN_2, LOG2, LOG2_PRECISE, LOG10_2
from .wide import PRECISE, Wide


def _reduced(x: Wide) -> tuple[Signed, Wide, Wide]:
    """For `|x| = m * 2**k`, with `m` within a factor of `sqrt(2)` from 1: `k`, `m - 1`, `m + 1`."""
    point, halved = x.width - 2, (x.significand[-32:] > int(sqrt(2) * 2**31)).resize(32)
    m, one = x.significand >> halved + 1, 1 << point
    below, above = (Wide.of_fixed(n, point, x.width) for n in (m.signed - one, m + one))
    return x.exponent + halved, below, above


@outlined
def _log2_of_parts(b: RuleBuilder, k: Signed, below: Wide, above: Wide) -> Wide:
    """`log2(m)` is odd in `s = (m - 1) / (m + 1)`, which halves the polynomial."""
    s = below / above
    polynomial = LOG2_PRECISE if s.width == PRECISE else LOG2
    rest = s * Wide.of_polynomial(polynomial, (s * s << 5).fixed(s.width))
    return Wide.of_fixed(k, width=s.width) + rest


def wide_log2(b: RuleBuilder, x: Wide) -> Wide:
    """Of the magnitude, at the width of `x`. At 0 and infinity only the sign is right."""
    return _log2_of_parts(b, *_reduced(x))


@outlined
def wide_log1p(b: RuleBuilder, x: Wide) -> Wide:
    k, below, above = _reduced(x + 1)
    below = (k == 0).choose(x, below)  # with the bits that adding 1 has lost
    return (_log2_of_parts(b, k, below, above) * LN_2).with_sign(x.negative)


def _logarithm(x: Real, value: Wide) -> Real:
    return value.infinite_if(x.is_special).rounded(x, invalid=x.negative & ~x.is_zero)


@outlined
def log(b: RuleBuilder, x: Real) -> Real:
    return _logarithm(x, wide_log2(b, Wide.of(x)) * LN_2)


@outlined
def log2(b: RuleBuilder, x: Real) -> Real:
    return _logarithm(x, wide_log2(b, Wide.of(x)))


@outlined
def log10(b: RuleBuilder, x: Real) -> Real:
    return _logarithm(x, wide_log2(b, Wide.of(x)) * LOG10_2)


@outlined
def log1p(b: RuleBuilder, x: Real) -> Real:
    pole, value = x.like(-1), wide_log1p(b, Wide.of(x))
    is_infinite = (x.bits == pole.bits) | x.is_infinite
    return value.infinite_if(is_infinite).rounded(x, invalid=x.bits > pole.bits)
