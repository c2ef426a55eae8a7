"""C's complex product and quotient. As its Annex G asks, an infinity does not turn into NaNs."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from ..builder import RuleBuilder
from ..integers.operators import Bits, Signed
from ..routines import routine
from .arithmetic import add, multiply, subtract
from .division import divide
from .ordering import fmax
from .outlining import outlined
from .reals import Real
from .scaling import ilogb, ldexp


class Complex(NamedTuple):
    real: Real
    imaginary: Real

    @property
    def is_lost(self) -> Bits:
        return self.real.is_nan & self.imaginary.is_nan

    @property
    def is_infinite(self) -> Bits:
        """Even if the other part is a NaN."""
        return self.real.is_infinite | self.imaginary.is_infinite

    @property
    def is_finite(self) -> Bits:
        return self.real.is_finite & self.imaginary.is_finite

    @property
    def conjugate(self) -> Complex:
        return Complex(self.real, -self.imaginary)

    @property
    def direction(self) -> Complex:
        """Of an infinity: each part is one or zero. Any other number only loses its NaNs."""

        def part(x: Real) -> Real:
            unit = x.is_infinite.choose(x.like(1), x.like(0)).with_sign(x.negative)
            return (self.is_infinite | x.is_nan).choose(unit, x)

        return Complex(*map(part, self))


def _plain_product(b: RuleBuilder, z: Complex, w: Complex) -> tuple[Complex, Bits]:
    """Also whether one of its terms is infinite."""
    ac, bd = multiply(b, z.real, w.real), multiply(b, z.imaginary, w.imaginary)
    ad, bc = multiply(b, z.real, w.imaginary), multiply(b, z.imaginary, w.real)
    overflows = ac.is_infinite | bd.is_infinite | ad.is_infinite | bc.is_infinite
    return Complex(subtract(b, ac, bd), add(b, ad, bc)), overflows


def _times(b: RuleBuilder, factor: Real, z: Complex) -> Complex:
    return Complex(*(multiply(b, factor, x) for x in z))


def _scaled(b: RuleBuilder, z: Complex, power: Signed) -> Complex:
    return Complex(*(ldexp(b, x, power) for x in z))


@outlined
@routine
def complex_product(b: RuleBuilder, z: Complex, w: Complex) -> Complex:
    product, overflows = _plain_product(b, z, w)
    if product.is_lost & (z.is_infinite | w.is_infinite | overflows):
        return _times(b, z.real.like(inf), _plain_product(b, z.direction, w.direction)[0])
    return product


@outlined
@routine
def complex_quotient(b: RuleBuilder, z: Complex, w: Complex) -> Complex:
    # The divisor is brought near 1, so that its square is in range.
    size = fmax(b, abs(w.real), abs(w.imaginary))
    power = size.is_special.choose(Signed.of(b, 32, 0), -ilogb(b, size))
    w = _scaled(b, w, power)
    square = add(b, multiply(b, w.real, w.real), multiply(b, w.imaginary, w.imaginary))
    real, imaginary = _plain_product(b, z, w.conjugate)[0]
    quotient = _scaled(b, Complex(divide(b, real, square), divide(b, imaginary, square)), power)
    grows, shrinks = z.is_infinite & w.is_finite, w.is_infinite & z.is_finite
    if quotient.is_lost & (square.is_zero | grows | shrinks):
        direction = _plain_product(b, z.direction, w.direction.conjugate)[0]
        factor = shrinks.choose(size.like(0), size.like(inf))
        by_zero = factor.with_sign(w.real.negative), z
        return _times(b, *square.is_zero.choose(by_zero, (factor, direction)))
    return quotient
