"""Cheaper ways to the same result where an operand is a constant."""

from __future__ import annotations

from math import nan

from ..builder import RuleBuilder
from ..integers.operators import Bits, Signed
from ..rarity import Rarely
from ..rounding import Rounding
from ..routines import routine
from . import arithmetic, division, ordering
from .outlining import outlined
from .reals import Real
from .scaling import ldexp


def _constant_magnitude(x: Real) -> int | None:
    bits = x.bits.held.value
    return None if bits is None else bits % (1 << x.bits.width - 1)


def _exact_log2(x: Real) -> int | None:
    """Of the magnitude, if `x` is a constant power of two that is normal."""
    form = x.format
    field, fraction = divmod(_constant_magnitude(x) or 0, 1 << form.fraction_bits)
    return field - form.bias if not fraction and 0 < field < form.infinite_exponent else None


@outlined
@routine
def _scale(b: RuleBuilder, x: Real, power: Signed, rounding: Rounding = Rounding.NEAREST) -> Real:
    form = x.format
    if Rarely(~x.is_normal | ((x.field + power - 1).unsigned >= form.infinite_exponent - 1)):
        return x.is_nan.choose(x.like(nan), ldexp(b, x, power, rounding))
    return Real(form, x.bits + (power.resize(x.bits.width) << form.fraction_bits))


def multiply(b: RuleBuilder, x: Real, y: Real, *rounding: Rounding) -> Real:
    for factor, other in ((y, x), (x, y)):
        if (power := _exact_log2(factor)) is not None:
            return _scale(b, other.negated_if(factor.negative), Signed.of(b, 32, power), *rounding)
    return arithmetic.multiply(b, x, y, *rounding)


def divide(b: RuleBuilder, x: Real, y: Real, *rounding: Rounding) -> Real:
    if (power := _exact_log2(y)) is not None:
        return _scale(b, x.negated_if(y.negative), Signed.of(b, 32, -power), *rounding)
    return division.divide(b, x, y, *rounding)


def fma(b: RuleBuilder, x: Real, y: Real, z: Real, *rounding: Rounding) -> Real:
    for factor, other in ((y, x), (x, y)):
        if _exact_log2(factor) == 0:
            return arithmetic.add(b, other.negated_if(factor.negative), z, *rounding)
    if _constant_magnitude(z) == 0 and not rounding:
        # A product that underflows keeps its sign, but -0 + +0 is +0.
        product, is_exactly_zero = multiply(b, x, y), x.is_zero | y.is_zero
        return product.with_sign(product.negative & (z.negative | ~is_exactly_zero))
    return arithmetic.fma(b, x, y, z, *rounding)


def compare(b: RuleBuilder, x: Real, y: Real, predicate: str) -> Bits:
    if _constant_magnitude(y) == 0:
        return ordering.compare_with_zero(b, x, predicate)
    if _constant_magnitude(x) == 0:
        return ordering.compare_with_zero(b, -y, predicate)
    return ordering.compare(b, x, y, predicate)
