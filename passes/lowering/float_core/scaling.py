"""What only moves the point or cuts at it: integral values, exponents and neighbours."""

from __future__ import annotations

from math import inf, nan

from ..builder import RuleBuilder
from ..integers.operators import Bits, Signed
from ..rounding import Rounding
from ..routines import routine
from .arithmetic import subtract
from .conversions import from_integer, to_signed, to_unsigned
from .ordering import compare, precedes
from .outlining import outlined
from .reals import Real
from .rounding import rounded

#: More than the span of any format's exponents.
_FARTHEST = 1 << 16
#: OpenCL's `FP_ILOGB0`, and its `FP_ILOGBNAN`, which is also the result for an infinity.
_LOG_OF_ZERO, _LOG_OF_NAN = -(1 << 31), (1 << 31) - 1


@outlined
def integral(b: RuleBuilder, x: Real, rounding: Rounding) -> Real:
    form, magnitude = x.format, x.magnitude
    count = (form.bias + form.fraction_bits - x.field).at_least(0).at_most(form.fraction_bits)
    dropped = ~(magnitude.like(-1) << count)
    is_odd = (magnitude & dropped + 1) != 0
    whole = magnitude + (rounding.nudge(x.negative, is_odd, dropped) & dropped) & ~dropped
    half, one = x.like(0.5).magnitude, x.like(1).magnitude
    if rounding in (Rounding.NEAREST, Rounding.NEAREST_AWAY):
        reaches_one = magnitude > half if rounding is Rounding.NEAREST else magnitude >= half
    else:
        reaches_one = rounding.grows(x.negative) & ~x.is_zero
    whole = (x.field < form.bias).choose(reaches_one.choose(one, one.like(0)), whole)
    return Real.signed(form, x.negative, whole)


def to_integer(
    b: RuleBuilder, x: Real, width: int, signed: bool, rounding: Rounding | None = None
) -> Bits:
    """Saturated, and by default rounded toward zero."""
    whole = integral(b, x, rounding) if rounding and rounding is not Rounding.TOWARD_ZERO else x
    return (to_signed if signed else to_unsigned)(b, whole, width)


@outlined
def modf(b: RuleBuilder, x: Real) -> tuple[Real, Real]:
    whole = integral(b, x, Rounding.TOWARD_ZERO)
    return x.is_infinite.choose(x.like(0), subtract(b, x, whole)).with_sign(x.negative), whole


@outlined
@routine
def ldexp(b: RuleBuilder, x: Real, power: Signed, rounding: Rounding = Rounding.NEAREST) -> Real:
    if x.is_special:
        return x
    power = power.resize(max(power.width, 32)).at_least(-_FARTHEST).at_most(_FARTHEST).resize(32)
    p = x.unpacked()
    return rounded(b, x.format, x.negative, p._replace(exponent=p.exponent + power), rounding)


@outlined
def frexp(b: RuleBuilder, x: Real) -> tuple[Real, Signed]:
    exponent, significand = x.unpacked()
    half = x.like(0.5).magnitude
    fraction = Real.signed(x.format, x.negative, half | significand[:-1].resize(half.width))
    return x.is_special.choose((x, exponent.like(0)), (fraction, exponent + 1))


@outlined
def ilogb(b: RuleBuilder, x: Real) -> Signed:
    exponent = x.unpacked().exponent
    special = x.is_zero.choose(exponent.like(_LOG_OF_ZERO), exponent.like(_LOG_OF_NAN))
    return x.is_special.choose(special, exponent)


@outlined
def logb(b: RuleBuilder, x: Real) -> Real:
    exponent = from_integer(b, x.unpacked().exponent, x.format, Rounding.NEAREST)
    return x.is_special.choose(x.is_zero.choose(x.like(-inf), abs(x)), exponent)


@outlined
def nextafter(b: RuleBuilder, x: Real, y: Real) -> Real:
    shrinks = precedes(x, y) == x.negative
    moved = Real(x.format, shrinks.choose(x.bits - 1, x.bits + 1))
    moved = x.is_zero.choose(Real.signed(x.format, y.negative, x.bits.like(1)), moved)
    return (x.is_nan | y.is_nan).choose(x.like(nan), compare(b, x, y, "oeq").choose(y, moved))
