"""Inverse sine, cosine and tangent, all as the direction of a point."""

from __future__ import annotations

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from ...lowering.integers.operators import Bits
from .coefficients import ARCTANGENT, PI
from .fixed_point import scaled
from .wide import Wide


@outlined
def _direction(b: RuleBuilder, y: Wide, x: Wide) -> Wide:
    """In half turns, measured from the nearest axis, so that the slope is at most 1."""
    is_steep = y.exceeds(x)
    small, large = is_steep.choose((x, y), (y, x))
    slope = abs(small / large)
    t = slope.fraction()
    offset = slope * Wide.of_polynomial(ARCTANGENT, scaled(t, t))
    axis = is_steep.choose(x.like(0.5), x.negative.choose(x.like(1), x.like(0)))
    return (axis + offset.negated_if(is_steep ^ x.negative)).with_sign(y.negative)


def _legs(x: Real) -> tuple[Wide, Wide]:
    """Of a right triangle with a hypotenuse of 1: `x`, and the other."""
    leg = Wide.of(x)
    return leg, ((1 - leg) * (leg + 1)).sqrt()


def _exceeds_one(x: Real) -> Bits:
    return x.magnitude > x.like(1).magnitude


def _arcsine(b: RuleBuilder, x: Real) -> Wide:
    opposite, adjacent = _legs(x)
    return _direction(b, opposite, adjacent)


def _arccosine(b: RuleBuilder, x: Real) -> Wide:
    adjacent, opposite = _legs(x)
    return _direction(b, opposite, adjacent)


def _arctangent(b: RuleBuilder, x: Real) -> Wide:
    slope = Wide.of(x)
    return _direction(b, slope, slope.like(1))


@outlined
def asin(b: RuleBuilder, x: Real) -> Real:
    return (_arcsine(b, x) * PI).rounded(x, invalid=_exceeds_one(x))


@outlined
def asinpi(b: RuleBuilder, x: Real) -> Real:
    return _arcsine(b, x).rounded(x, invalid=_exceeds_one(x))


@outlined
def acos(b: RuleBuilder, x: Real) -> Real:
    return (_arccosine(b, x) * PI).rounded(x, invalid=_exceeds_one(x))


@outlined
def acospi(b: RuleBuilder, x: Real) -> Real:
    return _arccosine(b, x).rounded(x, invalid=_exceeds_one(x))


@outlined
def atan(b: RuleBuilder, x: Real) -> Real:
    return (_arctangent(b, x) * PI).rounded(x)


@outlined
def atanpi(b: RuleBuilder, x: Real) -> Real:
    return _arctangent(b, x).rounded(x)


@outlined
def atan2(b: RuleBuilder, y: Real, x: Real) -> Real:
    return (_direction(b, Wide.of(y), Wide.of(x)) * PI).rounded(y, x)


@outlined
def atan2pi(b: RuleBuilder, y: Real, x: Real) -> Real:
    return _direction(b, Wide.of(y), Wide.of(x)).rounded(y, x)
