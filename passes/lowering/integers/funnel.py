"""Funnel shifts, which take their amount modulo the width."""

from __future__ import annotations

from ..bits import assume_below, concatenate, frozen, literal, or_, read_bits, resize, zero_extended
from ..builder import Int, RuleBuilder
from .arithmetic import sub
from .division import remainder
from .shifts import shift, shift_by


def funnel_shift(b: RuleBuilder, high: Int, low: Int, amount: Int, leftward: bool) -> Int:
    bits = high.bits
    amount = frozen(b, amount)
    amount = remainder(b, amount, literal(b, bits, bits), signed=False)
    amount = zero_extended(b, resize(b, amount, min(bits, b.word.bits)))
    if 2 * bits <= b.word.bits or bits % b.word.bits == 0:
        both = concatenate(b, [low, high])
        moved = shift(b, both, amount, "shl" if leftward else "lshr")
        return read_bits(b, moved, bits if leftward else 0, bits)
    # The other half moves by `bits - amount`, in two steps that each stay below the width.
    rest = sub(b, literal(b, amount.bits, bits - 1), amount)
    rest = assume_below(b, rest, bits.bit_length())
    if leftward:
        return or_(
            b, shift(b, high, amount, "shl"), shift(b, shift_by(b, "lshr", low, 1), rest, "lshr")
        )
    return or_(b, shift(b, low, amount, "lshr"), shift(b, shift_by(b, "shl", high, 1), rest, "shl"))
