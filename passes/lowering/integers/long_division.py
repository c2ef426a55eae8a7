"""The helper that divides by a divisor of any size."""

from __future__ import annotations

from ..builder import Int, RuleBuilder
from ..routines import routine
from .operators import Bits


@routine
def _long_division(b: RuleBuilder, x: Bits, y: Bits) -> tuple[Bits, Bits]:
    """Knuth's algorithm D. A digit is half a word, so that one `udiv` estimates it."""
    word, width = b.word.bits, x.width
    half, room = word // 2, width + word
    # With the divisor's top bit set, an estimate is at most two too large.
    scale = y.leading_zeros().resize(word)
    divisor = (y << scale).resize(room)
    leading = divisor[width - word : width] >> half
    # Only as many digits as the quotient can have; after the first, they bring down zeros.
    rest = x.resize(room) << (scale & half - 1)
    turns = scale >> half.bit_length() - 1
    quotient = x.like(0)
    while True:
        digit = (rest[width - half : width + half] // leading).at_most((1 << half) - 1)
        rest -= divisor * digit
        for _ in range(2):
            overdrawn = rest.sign_fill()
            rest += divisor & overdrawn
            digit += overdrawn.resize(word)
        quotient = quotient << half | digit.resize(width)
        if turns == 0:
            return quotient, rest.resize(width) >> scale
        rest <<= half
        turns -= 1


@routine
def divide(b: RuleBuilder, dividend: Int, divisor: Int) -> tuple[Int, Int]:
    """Most wide divisions have operands that fit one word, and take one `udiv`."""
    x, y, word = Bits(b, dividend), Bits(b, divisor), b.word.bits
    if (x | y)[word:] == 0:
        quotient = (x[:word] // y[:word]).resize(x.width)
        rest = (x[:word] % y[:word]).resize(x.width)
    else:
        quotient, rest = _long_division(b, x, y)
    return quotient.held, rest.held
