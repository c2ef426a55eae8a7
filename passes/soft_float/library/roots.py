"""The inverse square root, the cube root, and the lengths of vectors."""

from __future__ import annotations

from functools import reduce
from math import inf
from operator import add

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from .coefficients import CUBE_ROOT
from .wide import Wide

#: Three times this lifts the exponent of any `double` above zero.
_LIFT = 400


@outlined
def rsqrt(b: RuleBuilder, x: Real) -> Real:
    return Wide.of(x).inverse_sqrt().rounded(x, invalid=x.negative & ~x.is_zero)


@outlined
def cbrt(b: RuleBuilder, x: Real) -> Real:
    negative, exponent, significand = Wide.of(x)
    lifted = (exponent + 3 * _LIFT).unsigned
    third = lifted * (2**16 // 3 + 1) >> 16  # exact for so small a number
    root = Wide.of_polynomial(CUBE_ROOT, significand << 1, lifted - third * 3)
    result = (root << third.signed - _LIFT).with_sign(negative).rounded()
    return x.is_special.choose(x.is_nan.choose(x.quieted, x), result)


def _sum_of_squares(xs: tuple[Real, ...]) -> Wide:
    total: Wide = reduce(add, (x * x for x in map(Wide.of, xs)))
    return total


@outlined
def length(b: RuleBuilder, xs: tuple[Real, ...]) -> Real:
    return _sum_of_squares(xs).sqrt().rounded(*xs)


@outlined
def hypot(b: RuleBuilder, x: Real, y: Real) -> Real:
    """An infinity outweighs a NaN."""
    return (x.is_infinite | y.is_infinite).choose(x.like(inf), length(b, (x, y)))


@outlined
def normalize(b: RuleBuilder, xs: tuple[Real, ...]) -> tuple[Real, ...]:
    """Infinite lanes count as equal, and the others then as zero. A vector of zeros stays."""
    squares = _sum_of_squares(xs)
    scale = squares.is_zero.choose(squares, squares.inverse_sqrt())
    return tuple((Wide.of(x) * scale).rounded(*xs) for x in xs)
