"""Addition, multiplication, and the two fused."""

from __future__ import annotations

from math import inf

from ...lowering.builder import RuleBuilder
from ...lowering.integers.operators import Bits
from ...lowering.routines import routine
from .outlining import outlined
from .reals import Real, Unpacked, leading_zeros, nan_from, working_width
from .rounding import Rounding, fitted, overflowed, packed, rounded, shifted_sticky


def _by_magnitude(x: Real, y: Real) -> tuple[Real, Real]:
    """The larger first, which is a NaN if either is."""
    return (x.magnitude < y.magnitude).choose((y, x), (x, y))


def _below_a_carry(significand: Bits, width: int) -> Bits:
    return significand.resize(width) << width - significand.width - 1


@outlined
@routine
def add(b: RuleBuilder, x: Real, y: Real) -> Real:
    form, (large, small) = x.format, _by_magnitude(x, y)
    subtracts = (x.bits ^ y.bits)[-1]
    if ~large.is_finite:
        return (large.is_nan | subtracts & ~small.is_finite).choose(large.quieted, large)
    p, q, width = large.as_finite(), small.as_finite(), working_width(form)
    addend = shifted_sticky(_below_a_carry(q.significand, width), p.exponent - q.exponent)
    total = _below_a_carry(p.significand, width) + addend.negated_if(subtracts)
    # Normalizing stops at the lowest exponent, so subnormals need no path of their own.
    room = p.exponent + form.bias
    shift = leading_zeros(total).at_most(room)
    cancels = total == 0
    field = cancels.choose(room.like(1), room + 1 - shift)
    negative = large.negative & ~(cancels & subtracts)
    return (field == form.infinite_exponent).choose(
        overflowed(b, form, negative, Rounding.NEAREST),
        packed(form, negative, field, total << shift, Rounding.NEAREST),
    )


def subtract(b: RuleBuilder, x: Real, y: Real) -> Real:
    return add(b, x, -y)


def _special_product(large: Real, small: Real, negative: Bits) -> Real:
    """Of factors of which one is zero, infinite or a NaN."""
    is_nan = large.is_nan | ~large.is_finite & small.is_zero
    number = large.is_finite.choose(large.like(0), large.like(inf)).with_sign(negative)
    return is_nan.choose(large.quieted, number)


def _product(p: Unpacked, q: Unpacked) -> Unpacked:
    """Exact. Of normalized factors, it has at most one leading zero."""
    return Unpacked(p.exponent + q.exponent + 1, p.significand.times(q.significand))


@outlined
@routine
def multiply(b: RuleBuilder, x: Real, y: Real) -> Real:
    negative = (x.bits ^ y.bits)[-1]
    p, q = x.as_normal(), y.as_normal()
    if ~(x.is_normal & y.is_normal):
        large, small = _by_magnitude(x, y)
        if ~large.is_finite | small.is_zero:
            return _special_product(large, small, negative)
        # If the larger is subnormal too, the product is zero however that is read.
        p, q = large.as_normal(), small.unpacked()
    exponent, product = _product(p, q)
    product = fitted(product, working_width(x.format))
    zeros = (~product[-1]).resize(32)
    return rounded(b, x.format, negative, Unpacked(exponent - zeros, product << zeros))


def _special_fma(x: Real, y: Real, z: Real, negative: Bits) -> Real:
    """Where a factor is zero, or any operand is not finite."""
    large, small = _by_magnitude(x, y)
    product, differ = _special_product(large, small, negative), negative ^ z.negative
    of_infinity = (z.is_nan | differ & ~z.is_finite).choose(nan_from(z), product)
    of_finite = (z.is_zero & differ).choose(abs(z), z.is_nan.choose(z.quieted, z))
    return large.is_finite.choose(of_finite, of_infinity)


@outlined
@routine
def fma(b: RuleBuilder, x: Real, y: Real, z: Real) -> Real:
    form, negative = x.format, (x.bits ^ y.bits)[-1]
    p, q, r = x.as_normal(), y.as_normal(), z.as_normal()
    if ~(x.is_normal & y.is_normal & z.is_normal):
        if x.is_special | y.is_special | ~z.is_finite:
            return _special_fma(x, y, z, negative)
        p, q, r = x.unpacked(), y.unpacked(), z.unpacked()
        r = r._replace(exponent=z.is_zero.choose(r.exponent.like(-4 * form.bias), r.exponent))
    # Three spare bits below the product: a sum that cancels much has then lost none.
    width, subtracts = max(2 * form.precision + 4, 32), negative ^ z.negative
    exponent, product = _product(p, q)
    product, addend = _below_a_carry(product, width), _below_a_carry(r.significand, width)
    gap = exponent - r.exponent
    negative, exponent, gap, large, small = (gap < 0).choose(
        (z.negative, r.exponent, -gap, addend, product), (negative, exponent, gap, product, addend)
    )
    total = large + shifted_sticky(small, gap).negated_if(subtracts)
    if total == 0:
        return x.like(0)
    flips = subtracts & total[-1]
    exact = Unpacked(exponent + 1, total.negated_if(flips))
    return rounded(b, form, negative ^ flips, exact.normalized())
