"""Division, remainders and square roots, many bits at a time.

The device's `float` only guesses, and every guess is biased to fall short. The remainder is exact,
so the result does not depend on how the device rounds.
"""

from __future__ import annotations

from math import inf, nan

from legalize.ir.types import FLOAT, I32
from legalize.ir.values import Value, splat_constant

from ..builder import Int, RuleBuilder
from ..integers.operators import Bits, Signed
from ..rarity import Rarely
from ..rounding import Rounding
from ..routines import routine
from .arithmetic import multiply
from .outlining import outlined
from .reals import Real, Unpacked, are_normal, working_width
from .rounding import normalized_and_rounded, packed, rounded
from .significands import fitted

#: A guess must fall short, by under 2**-18, so the device may err by 16 ulp of `float` either way.
#: OpenCL allows a quotient 2.5 and a root 3, and each conversion and product adds at most 1.
#: That leaves room for the native reciprocals of `-cl-fast-relaxed-math`.
_SHORT = 1 - 2**-19
#: The bits of a quotient in each step, and those of a root in the first and in each later one.
_QUOTIENT_BITS, _FIRST_ROOT_BITS, _ROOT_BITS = 28, 17, 15


def _top_word(x: Bits) -> Bits:
    return x[-32:] if x.width >= 32 else fitted(x, 32)


def _as_float(b: RuleBuilder, word: Bits) -> Value:
    return b.uitofp(word.held.top, FLOAT)


def _as_word(b: RuleBuilder, guess: Value) -> Bits:
    return Bits(b, Int(32, (b.assume(b.fptoui(guess, I32), defined=True),)))


def _shares(bits: int, most: int) -> list[int]:
    """`bits` in as few equal steps as will do."""
    count = -(-bits // most)
    return [(bits + at) // count for at in range(count)]


def reciprocal(b: RuleBuilder, divisor: Bits) -> Bits:
    """`2**31 / 0.1ddd` for a divisor with its top bit set: too small, by under 2.5 in 2**31."""
    top = _top_word(divisor)
    guess = _as_word(b, b.fdiv(splat_constant(FLOAT, 2**63 * _SHORT), _as_float(b, top)))
    # One step of Newton's, towards the reciprocal of `top + 1`, which it cannot pass.
    shortfall = ~(guess.times(top) + guess.resize(64))[29:45]
    return guess + (shortfall.resize(32) * (guess >> 16) >> 18)


def _division_step(
    rest: Bits, divisor: Bits, inverse: Bits, count: Bits | int
) -> tuple[Bits, Bits]:
    """The next `count` bits of a quotient, or one too few; `rest` stays below twice the divisor."""
    digit = _top_word(rest).times(inverse)[32:] >> 30 - count
    return digit, (rest << count) - divisor.resize(rest.width) * digit.resize(rest.width)


def _corrected(quotient: Bits, rest: Bits, step: Bits) -> tuple[Bits, Bits]:
    """One more in the quotient takes `step` from the rest."""
    less = rest - step
    is_short = ~less[-1]
    return quotient + is_short.resize(quotient.width), is_short.choose(less, rest)


def _special_quotient(x: Real, y: Real) -> Real:
    """Its magnitude, where an operand is zero or not finite."""
    is_nan = (x.rank.at_least(y.rank) > x.like(inf).rank) | (x.rank == y.rank)
    return is_nan.choose(x.like(nan), (x.rank > y.rank).choose(x.like(inf), x.like(0)))


@outlined
@routine
def divide(b: RuleBuilder, x: Real, y: Real, rounding: Rounding = Rounding.NEAREST) -> Real:
    form, negative = x.format, (x.bits ^ y.bits)[-1]
    p, q = x.as_normal(), y.as_normal()
    if Rarely(~are_normal(x, y)):
        if x.is_special | y.is_special:
            return _special_quotient(x, y).with_sign(negative)
        p, q = x.unpacked(), y.unpacked()
    inverse, width = reciprocal(b, q.significand), form.precision + 1
    # So that the quotient is from 1 to 2.
    doubled = (p.significand.resize(width) - q.significand.resize(width))[-1].resize(32)
    rest, divisor = p.significand.resize(width) << doubled, q.significand.resize(width)
    quotient = rest.like(0)
    for count in _shares(form.fraction_bits, _QUOTIENT_BITS):
        digit, rest = _division_step(rest, divisor, inverse, count)
        quotient = (quotient << count) + digit.resize(width)
    quotient, rest = _corrected(quotient, rest, divisor)
    # A quotient never lies just halfway, so any rest leaves more behind the rounding bit.
    significand = quotient[:-1].above((divisor - (rest << 1))[-1], rest != 0)
    exponent = p.exponent - q.exponent - doubled
    return rounded(b, form, negative, Unpacked(exponent, significand), rounding)


@outlined
@routine
def remainder(b: RuleBuilder, x: Real, y: Real, rounding: Rounding) -> tuple[Real, Signed]:
    """`x - n * y` and the low bits of `n`, the quotient rounded to nearest or toward zero."""
    nothing = Signed.of(b, 32, 0)
    if ~x.is_finite | y.is_nan | y.is_zero:
        return x.like(nan), nothing
    p, q = x.unpacked(), y.unpacked()
    gap = p.exponent - q.exponent + 1  # the quotient has one bit after the point
    if x.is_zero | ~y.is_finite | (gap < 0):
        return x, nothing
    inverse, width = reciprocal(b, q.significand), x.format.precision + 1
    rest, divisor = p.significand.resize(width), q.significand.resize(width)
    halves = nothing.unsigned
    while gap > 0:
        count = gap.unsigned.at_most(min(_QUOTIENT_BITS, x.format.precision))
        digit, rest = _division_step(rest, divisor, inverse, count)
        halves, gap = (halves << count) + digit, gap - count
    halves, rest = _corrected(halves, rest, divisor)
    overshoots = halves[0] & (halves[1] | (rest != 0)) & (rounding is Rounding.NEAREST)
    rest = overshoots.choose(divisor - rest, halves[0].choose(divisor + rest, rest))
    result = normalized_and_rounded(
        b, x.format, x.negative ^ overshoots, Unpacked(q.exponent, rest)
    )
    quotient = (halves >> 1) + overshoots.resize(32) & 0x7F
    return result, quotient.signed.negated_if(x.negative ^ y.negative)


@outlined
@routine
def sqrt(b: RuleBuilder, x: Real, rounding: Rounding = Rounding.NEAREST) -> Real:
    form, p = x.format, x.as_normal()
    if Rarely(~x.is_normal | x.negative):
        if x.is_special | x.negative:
            return (x.is_nan | x.negative & ~x.is_zero).choose(x.like(nan), x)
        p = x.as_subnormal().normalized()
    # The radicand, from 1 to 4, and the root have `point` bits after the point. With `done` bits
    # of the root known, `rest` is `(radicand - root**2) << done`.
    point, done, width = form.precision, 0, form.precision + 3
    rest = p.significand.resize(width) << 1 << (p.exponent & 1)
    root, first = rest.like(0), min(_FIRST_ROOT_BITS, point)
    radicand = b.fmul(_as_float(b, _top_word(rest)), 2.0**-29)
    inverse = b.fdiv(splat_constant(FLOAT, _SHORT), b.intrinsic("sqrt", FLOAT, radicand))
    for count in (first, *_shares(point - first, _ROOT_BITS)):
        # The root is `radicand * inverse`, and each correction `rest * inverse / 2`.
        scale = b.fmul(inverse, 2.0 ** (count - 29 - bool(done)))
        digit = _as_word(b, b.fmul(_as_float(b, _top_word(rest)), scale)).resize(width)
        done += count
        longer = root + (digit << point - done)
        root, rest = longer, (rest << count) - (root + longer) * digit
    root, rest = _corrected(root, rest, root << 1 | 1)
    significand = fitted(root[: point + 1].above(rest != 0), working_width(form))
    return packed(form, x.negative.like(0), (p.exponent >> 1) + form.bias, significand, rounding)


@outlined
@routine
def power(b: RuleBuilder, x: Real, n: Signed) -> Real:
    """By squaring, with a rounding at each step, which is all that `llvm.powi` promises."""
    result, left = x.like(1), n.unsigned.negated_if(n < 0)
    while left != 0:
        if left[0]:
            result = multiply(b, result, x)
        x, left = multiply(b, x, x), left >> 1
    return (n < 0).choose(divide(b, x.like(1), result), result)
