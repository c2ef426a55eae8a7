"""An angle as a whole number of quarter turns, and what is left over."""

from __future__ import annotations

from typing import NamedTuple

from legalize.ir.types import DOUBLE

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.integers.operators import Bits, Signed
from ...lowering.routines import routine
from .coefficients import TWO_OVER_PI
from .wide import Wide

#: The bits of `2 / pi` that one angle needs. Two give the quadrant, up to 62 cancel for the
#: `double` that is closest to a multiple of `pi / 2`, and the product's last 53 are wrong.
_WINDOW = 192
#: Up to this exponent an angle is in quadrant 0, so that its offset is proportional to it.
_SMALL_RADIANS, _SMALL_HALF_TURNS = -2, -3


class Angle(NamedTuple):
    """In quarter turns. Only the quadrant's last two bits count, and `|offset| <= 1/2`."""

    quadrant: Bits
    offset: Wide


def _nearest_quadrant(turns: Bits, scale: Signed) -> Angle:
    """For a fraction of a whole turn, and a power of two for the offset."""
    offset = (turns << 2).signed
    quadrant = turns[-2:].resize(32) + offset[-1].resize(32)
    return Angle(quadrant, Wide.of_fixed(offset, turns.width) << scale)


def _window(b: RuleBuilder, exponent: Signed, levels: int) -> Bits:
    """The bits of `2 / pi` that matter at one of the `2**levels` lowest exponents.

    Those before them add only whole turns. A shifter that narrows at each level picks them out.
    """
    largest = _SMALL_RADIANS + (1 << levels) - 1
    point = largest - DOUBLE.fraction_bits + _WINDOW - 2
    digits = Bits.of(b, _WINDOW + (1 << levels), int(TWO_OVER_PI * 2**point))
    distance = largest - exponent
    for level in reversed(range(5, levels)):
        step = 1 << level
        digits = distance[level].choose(digits[step:], digits[:-step])
    return (digits >> (distance & 31))[:_WINDOW]


@outlined
@routine
def from_radians(b: RuleBuilder, x: Wide) -> Angle:
    """Payne and Hanek's reduction, of the magnitude of a `double`."""
    exponent = x.exponent.at_least(_SMALL_RADIANS)
    if exponent < _SMALL_RADIANS + 2**5:
        window = _window(b, exponent, levels=5)
    else:
        window = _window(b, exponent, levels=11)
    turns = window * x.significand[-DOUBLE.precision :].resize(_WINDOW)
    return _nearest_quadrant(turns[-128:], x.exponent - exponent)


@outlined
def from_half_turns(b: RuleBuilder, x: Wide) -> Angle:
    """Exact, for the magnitude of a `double`."""
    exponent = x.exponent.at_least(_SMALL_HALF_TURNS)
    turns = x.significand >> -_SMALL_HALF_TURNS << (exponent - _SMALL_HALF_TURNS).at_most(63)
    return _nearest_quadrant(turns, x.exponent - exponent)
