"""From one `half` or `bfloat` to fewer bits, without a branch."""

from __future__ import annotations

from legalize.ir.types import FloatType
from legalize.target.small_floats import SmallFloat

from ..lowering.integers.operators import Bits, Signed
from ..lowering.rounding import Direction
from ..soft_float.core.reals import Real
from ..soft_float.core.rounding import packed
from ..soft_float.core.significands import shifted_down

#: Where the point is in a fixed-point number.
_POINT = 24


def _capped(x: Real, limit: int) -> tuple[Signed, Bits]:
    """The field and the significand of the magnitude, held to the one whose bits are `limit`, as
    a NaN is too. The leading one is the word's top bit, and a subnormal has the field 1."""
    magnitude, fraction_bits = x.magnitude.at_most(limit), x.format.fraction_bits
    field = (magnitude >> fraction_bits).at_least(1)
    return field.signed, magnitude - (field - 1 << fraction_bits) << 31 - fraction_bits


def _respelt(bits: int, form: FloatType, to: FloatType) -> int:
    """A normal number's magnitude in a wider format."""
    return (bits << to.precision - form.precision) + (to.bias - form.bias << to.fraction_bits)


def to_float(x: Real, to: SmallFloat, direction: Direction, clamps: bool) -> Bits:
    """What follows the largest number is the infinity or the NaN that an overflow gives."""
    field, significand = _capped(x, _respelt(to.largest + (not clamps), to, x.format))
    if lowered := x.format.bias - to.bias:
        # The word has room for every bit that could decide, so none needs to stick.
        significand >>= (lowered + 1 - field).at_least(0).at_most(31)
        field = (field - lowered).at_least(1)
    result = packed(to, x.negative, field, significand, direction).bits
    if to.nan is None or (to.nan == to.largest + 1 and not clamps):
        return result
    return x.is_nan.choose(Real.signed(to, x.negative, result.like(to.nan)).bits, result)


def to_integer(x: Real, width: int, direction: Direction) -> Bits:
    """It saturates, and a NaN gives zero."""
    field, significand = _capped(x, x.like(1 << width - 1).bits.held.ones)
    fixed = shifted_down(significand, 31 - _POINT + x.format.bias - field)
    nudge = direction.nudge(x.negative, fixed[_POINT], fixed.like((1 << _POINT) - 1))
    whole = (fixed + nudge >> _POINT).negated_if(x.negative).signed.at_most((1 << width - 1) - 1)
    return x.is_nan.choose(whole.like(0), whole)
