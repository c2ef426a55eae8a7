"""Powers and roots of any degree, as `2**(y * log2(x))`."""

from __future__ import annotations

from ...lowering.builder import RuleBuilder
from ...lowering.float_core.outlining import outlined
from ...lowering.float_core.reals import Real
from ...lowering.integers.operators import Bits, Signed
from .exponentials import wide_exp2
from .logarithms import wide_log2
from .wide import PRECISE, Wide


@outlined
def _power_of_magnitude(b: RuleBuilder, x: Real, y: Wide) -> Wide:
    """Zero times an infinity is zero here, which makes `0**0` and `1**inf` equal to 1."""
    logarithm = wide_log2(b, Wide.of(x).resize(PRECISE)).infinite_if(x.is_special)
    return wide_exp2(b, logarithm * y)


def _integer_and_odd(y: Wide) -> tuple[Bits, Bits]:
    from_units = y.significand << y.exponent.at_most(y.width - 1)
    is_integer = (y.exponent >= 0) & (from_units[:-1] == 0)
    return is_integer | y.is_zero, is_integer & from_units[-1]


def _is_one(x: Real) -> Bits:
    return x.bits == x.like(1).bits


@outlined
def pow(b: RuleBuilder, x: Real, y: Real) -> Real:
    degree = Wide.of(y)
    is_integer, is_odd = _integer_and_odd(degree)
    power = _power_of_magnitude(b, x, degree.resize(PRECISE)).with_sign(x.negative & is_odd)
    result = power.rounded(x, y, invalid=x.negative & ~x.is_special & ~is_integer)
    return (_is_one(x) | y.is_zero).choose(x.like(1), result)  # whatever the other is, even a NaN


@outlined
def powr(b: RuleBuilder, x: Real, y: Real) -> Real:
    has_no_limit = x.is_special & y.is_zero | _is_one(x) & y.is_infinite
    power = _power_of_magnitude(b, x, Wide.of(y).resize(PRECISE))
    return power.rounded(x, y, invalid=x.negative & ~x.is_zero | has_no_limit)


@outlined
def pown(b: RuleBuilder, x: Real, n: Signed) -> Real:
    power = _power_of_magnitude(b, x, Wide.of_fixed(n, width=PRECISE))
    return (n == 0).choose(x.like(1), power.with_sign(x.negative & n[0]).rounded(x))


@outlined
def rootn(b: RuleBuilder, x: Real, n: Signed) -> Real:
    root = _power_of_magnitude(b, x, 1 / Wide.of_fixed(n, width=PRECISE))
    invalid = (n == 0) | x.negative & ~x.is_zero & ~n[0]
    return root.with_sign(x.negative & n[0]).rounded(x, invalid=invalid)
