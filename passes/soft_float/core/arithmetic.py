"""Addition, multiplication, and the two fused."""

from __future__ import annotations

from math import inf, nan

from ...lowering.builder import RuleBuilder
from ...lowering.integers.operators import Bits
from ...lowering.rarity import Rarely
from ...lowering.rounding import Rounding
from ...lowering.routines import routine
from .outlining import outlined
from .reals import Real, Unpacked, working_width
from .rounding import packed, rounded
from .significands import combined, shifted_down


def _below_a_carry(significand: Bits, width: int) -> Bits:
    return significand.resize(width) << width - significand.width - 1


@outlined
def add(b: RuleBuilder, x: Real, y: Real, rounding: Rounding = Rounding.NEAREST) -> Real:
    form, width, subtracts = x.format, working_width(x.format), (x.bits ^ y.bits)[-1]
    large, small = (x.magnitude < y.magnitude).choose((y, x), (x, y))
    p, q = large.as_finite(), small.as_finite()
    addend = shifted_down(_below_a_carry(q.significand, width), p.exponent - q.exponent)
    total = combined(_below_a_carry(p.significand, width), addend, subtracts)
    # Normalizing stops at the lowest exponent, so subnormals need no path of their own.
    room = p.exponent + form.bias
    shift = total.leading_zeros().resize(32).signed.at_most(room)
    field, significand = room + 1 - shift, total << shift
    is_huge = field.at_least(room) >= form.infinite_exponent
    result = packed(form, large.negative, field, significand, rounding)
    signs = x.bits | y.bits if rounding is Rounding.DOWN else x.bits & y.bits
    result = (total == 0).choose(x.like(0).with_sign(signs[-1]), result)
    is_nan = large.rank > x.like(inf).rank - (subtracts & ~small.is_finite).resize(32)
    stays_finite = ~rounding.grows(large.negative) & large.is_finite
    huge = stays_finite.choose(Real(form, x.like(inf).bits - 1), x.like(inf))
    return is_huge.choose(is_nan.choose(x.like(nan), huge).with_sign(large.negative), result)


def subtract(b: RuleBuilder, x: Real, y: Real, *rounding: Rounding) -> Real:
    return add(b, x, -y, *rounding)


def _special_product(x: Real, y: Real) -> tuple[Bits, Real]:
    """Whether a factor is zero or not finite, and the magnitude of the product if so."""
    high, low, infinity = x.rank.at_least(y.rank), x.rank.at_most(y.rank), x.like(inf)
    is_huge, is_nan = high >= infinity.rank, high >= infinity.rank + low.at_most(1)
    return is_huge | (low == 0), is_nan.choose(x.like(nan), is_huge.choose(infinity, x.like(0)))


def _product(p: Unpacked, q: Unpacked) -> Unpacked:
    """Exact. Of normalized factors, it has at most one leading zero."""
    return Unpacked(p.exponent + q.exponent + 1, p.significand.times(q.significand))


def _subnormal_last(x: Real, y: Real) -> tuple[Real, Real]:
    """If both are, the first may be read as a normal number: the product is as far out of range."""
    return (x.field == 0).choose((y, x), (x, y))


@outlined
@routine
def multiply(b: RuleBuilder, x: Real, y: Real, rounding: Rounding = Rounding.NEAREST) -> Real:
    negative, width = (x.bits ^ y.bits)[-1], working_width(x.format)
    q = y.as_normal().fitted(width)
    if Rarely(~(x.is_normal & y.is_normal)):
        is_special, special = _special_product(x, y)
        if is_special:
            return special.with_sign(negative)
        x, y = _subnormal_last(x, y)
        q = y.as_subnormal().fitted(width).normalized()
    exponent, product = _product(x.as_normal().fitted(width), q).fitted(width)
    zeros = ~product >> width - 1
    exact = Unpacked(exponent - zeros.resize(32), product << zeros)
    return rounded(b, x.format, negative, exact, rounding)


def _cancelled(x: Real, rounding: Rounding) -> Real:
    """`x - x`."""
    return x.like(-0.0 if rounding is Rounding.DOWN else 0)


def _special_sum(product: Real, z: Real, rounding: Rounding) -> Real:
    """`product` is zero, infinite or a NaN; or anything, if `z` is not finite."""
    differ = (product.bits ^ z.bits)[-1]
    is_tie = differ & (product.rank == z.rank) | z.is_nan
    tied = z.is_zero.choose(_cancelled(z, rounding), z.like(nan))
    return is_tie.choose(tied, (product.rank > z.rank).choose(product, z))


@outlined
@routine
def fma(b: RuleBuilder, x: Real, y: Real, z: Real, rounding: Rounding = Rounding.NEAREST) -> Real:
    form, negative = x.format, (x.bits ^ y.bits)[-1]
    q, r = y.as_normal(), z.as_normal()
    if Rarely(~(x.is_normal & y.is_normal & z.is_normal)):
        is_special, special = _special_product(x, y)
        if is_special | ~z.is_finite:
            return _special_sum(special.with_sign(negative), z, rounding)
        x, y = _subnormal_last(x, y)
        q, r = y.unpacked(), z.unpacked()
        r = r._replace(exponent=z.is_zero.choose(r.exponent.like(-4 * form.bias), r.exponent))
    # At least three spare bits below the product: a sum that cancels much has then lost none.
    width, subtracts = -(-(2 * form.precision + 4) // 32) * 32, negative ^ z.negative
    exponent, product = _product(x.as_normal(), q)
    product, addend = _below_a_carry(product, width), _below_a_carry(r.significand, width)
    gap = exponent - r.exponent
    negative, exponent, gap, large, small = (gap < 0).choose(
        (z.negative, r.exponent, -gap, addend, product), (negative, exponent, gap, product, addend)
    )
    total = combined(large, shifted_down(small, gap), subtracts)
    flips = subtracts & total[-1]
    exact = Unpacked(exponent + 1, total.negated_if(flips)).normalized()
    is_nonzero = exact.significand[-1]
    result = rounded(b, form, negative ^ flips, exact, rounding)
    return is_nonzero.choose(result, _cancelled(x, rounding))
