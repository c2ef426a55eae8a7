"""Sine, cosine and tangent, of radians and of half turns."""

from __future__ import annotations

from collections.abc import Callable

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from .coefficients import SINE_AND_COSINE
from .fixed_point import scaled
from .range_reduction import Angle, from_half_turns, from_radians
from .wide import Wide

Reduction = Callable[[RuleBuilder, Wide], Angle]


@outlined
def wide_sine(b: RuleBuilder, angle: Angle) -> Wide:
    """A zero is positive."""
    quadrant, offset = angle
    is_cosine, doubled = quadrant[0], (offset << 1).fraction()
    even_part = Wide.of_polynomial(SINE_AND_COSINE, scaled(doubled, doubled), is_cosine)
    value = is_cosine.choose(even_part, even_part * offset)
    return value.negated_if(quadrant[1] & ~value.is_zero)


def _sine_and_cosine(b: RuleBuilder, x: Real, reduction: Reduction) -> tuple[Wide, Wide]:
    """The one that is not used costs nothing."""
    angle = reduction(b, Wide.of(x))
    ahead = angle._replace(quadrant=angle.quadrant + 1)
    return wide_sine(b, angle).negated_if(x.negative), wide_sine(b, ahead)


def _rounded(value: Wide, x: Real) -> Real:
    return value.rounded(x, invalid=~x.is_finite)


@outlined
def sin(b: RuleBuilder, x: Real) -> Real:
    sine, _ = _sine_and_cosine(b, x, from_radians)
    return _rounded(sine, x)


@outlined
def cos(b: RuleBuilder, x: Real) -> Real:
    _, cosine = _sine_and_cosine(b, x, from_radians)
    return _rounded(cosine, x)


@outlined
def sincos(b: RuleBuilder, x: Real) -> tuple[Real, Real]:
    sine, cosine = _sine_and_cosine(b, x, from_radians)
    return _rounded(sine, x), _rounded(cosine, x)


@outlined
def tan(b: RuleBuilder, x: Real) -> Real:
    sine, cosine = _sine_and_cosine(b, x, from_radians)
    return _rounded(sine / cosine, x)


@outlined
def sinpi(b: RuleBuilder, x: Real) -> Real:
    sine, _ = _sine_and_cosine(b, x, from_half_turns)
    return _rounded(sine, x)


@outlined
def cospi(b: RuleBuilder, x: Real) -> Real:
    _, cosine = _sine_and_cosine(b, x, from_half_turns)
    return _rounded(cosine, x)


@outlined
def sincospi(b: RuleBuilder, x: Real) -> tuple[Real, Real]:
    sine, cosine = _sine_and_cosine(b, x, from_half_turns)
    return _rounded(sine, x), _rounded(cosine, x)


@outlined
def tanpi(b: RuleBuilder, x: Real) -> Real:
    sine, cosine = _sine_and_cosine(b, x, from_half_turns)
    return _rounded(sine / cosine, x)
