"""Moving the bits of a significand, word by word and without branches.

The lowest bit of an inexact one is *sticky*: it is set if any bit that was lost was.
"""

from __future__ import annotations

from functools import reduce

from legalize.ir.values import FALSE

from .. import bits
from ..builder import Int
from ..integers.operators import Bits, Signed


def _word_steps(x: Bits) -> list[int]:
    """The shifts by whole words that add up to any other, the longest first."""
    return [x.parts[0].type.bits << level for level in range((len(x.parts) - 1).bit_length())][::-1]


def _words_merged(x: Bits) -> Bits:
    """One word that is zero only if `x` is."""
    b = x.builder
    merged = reduce(b.or_, bits.zero_extended(b, x.held).parts)
    return Bits(b, Int(merged.type.bits, (merged,)))


def _sticky(lost: Bits, width: int) -> Bits:
    """A GPU takes a minimum in one instruction, and a comparison's result as a number in two."""
    return _words_merged(lost.resize(max(lost.width, 32))).at_most(1).resize(width)


def fitted(x: Bits, width: int) -> Bits:
    """The same top bits at another width."""
    spare = x.width - width
    return x.resize(width) << -spare if spare <= 0 else x[spare:] | _sticky(x[:spare], width)


def shifted_down(x: Bits, amount: Bits) -> Bits:
    """By any unsigned amount."""
    word, amount = x.parts[0].type.bits, amount.unsigned.at_most(x.width - 1)
    lost = Bits.of(x.builder, word, 0)
    for step in _word_steps(x):
        moved = x >> step, lost | _words_merged(x[:step])
        x, lost = amount[step.bit_length() - 1].choose(moved, (x, lost))
    amount &= word - 1
    lost |= x.resize(word) << 1 << (amount ^ word - 1)
    return x >> amount | _sticky(lost, x.width)


def normalized(x: Bits) -> tuple[Signed, Bits]:
    """The count of leading zeros, and `x` without them. Zero gets any count."""
    if len(x.parts) == 2 and x.held.spare:  # cheaper than moving it to the top and back
        zeros = x.leading_zeros().resize(32).signed
        return zeros, x << zeros
    b, word = x.builder, 32 if x.width <= 32 else x.builder.word.bits
    whole, zeros = fitted(x, -(-x.width // word) * word), Signed.of(b, 32, 0)
    for step in _word_steps(whole):
        is_empty = _words_merged(whole[-step:]) == 0
        whole, zeros = is_empty.choose((whole << step, zeros | step), (whole, zeros))
    top = whole.held.top
    count = Bits(b, Int(word, (b.intrinsic("ctlz", top.type, top, FALSE),))).resize(32) & word - 1
    return zeros | count, (whole << count)[-x.width :]


def combined(x: Bits, y: Bits, subtracts: Bits) -> Bits:
    """`x + y` or `x - y`, with one chain of carries."""
    fill = subtracts.signed.resize(x.width)
    return (x ^ fill) + y ^ fill
