"""Shifts. The amount may be of any width, and is below the value's unless the result is poison."""

from __future__ import annotations

from itertools import pairwise

from legalize.ir.values import Value, constant

from ..bits import (
    assume_extended,
    bit_is_set,
    extended,
    frozen,
    literal,
    padded,
    resize,
    zero_extended,
)
from ..builder import Int, RuleBuilder
from ..helpers import INLINE_BITS


def _by_constant(b: RuleBuilder, opcode: str, x: Int, amount: int) -> Int:
    """Select words, then move the odd bits across their seams."""
    size, count = b.word.bits, len(x.parts)
    skipped, odd = divmod(min(amount, x.bits), size)
    if odd or opcode == "ashr":
        x = frozen(b, x)
    if opcode == "shl":
        words = [constant(b.word, 0)] * (skipped + 1) + list(x.parts)
        moved = (
            b.or_(b.shl(words[at + 1], odd), b.lshr(words[at], size - odd)) for at in range(count)
        )
        return Int(x.bits, tuple(moved))
    *low, top = extended(b, x, signed=opcode == "ashr").parts
    parts = [
        b.or_(b.lshr(lower, odd), b.shl(upper, size - odd))
        for lower, upper in pairwise([*low, top][skipped:])
    ]
    shift = b.ashr if opcode == "ashr" else b.lshr
    if skipped < count:
        parts.append(shift(top, odd))
    return Int(x.bits, (*parts, *[shift(top, size)] * skipped))


def _barrel(b: RuleBuilder, x: Int, amount: Int, opcode: str) -> Int:
    """Move whole words in steps of 1, 2, 4 and so on, then the odd bits."""
    size, count = b.word.bits, len(x.parts)
    leftward = opcode == "shl"
    # In `words`, bits move towards index 0.
    words = list(x.parts[::-1] if leftward else x.parts)
    fill = b.ashr(x.top, size - 1) if opcode == "ashr" else constant(b.word, 0)
    odd = b.and_(b.resize(amount.parts[0], b.word), size - 1)
    forth, back = (b.shl, b.lshr) if leftward else (b.lshr, b.shl)

    def funnel(word: Value, following: Value) -> Value:
        if leftward and odd.ones == 1:  # by one bit or none, as after a product
            return b.or_(b.shl(word, odd), b.and_(b.lshr(following, size - 1), odd))
        # Two steps, since a shift by the whole word would be poison.
        return b.or_(forth(word, odd), back(back(following, 1), b.xor(odd, size - 1)))

    words = [
        *map(funnel, words, words[1:]),
        (b.ashr if opcode == "ashr" else forth)(words[-1], odd),
    ]
    for level in range((count - 1).bit_length()):
        if (index := level + size.bit_length() - 1) < amount.bits:
            moves = bit_is_set(b, amount, index)
            moved = (words + [fill] * (1 << level))[1 << level :]
            words = [b.select(moves, p, q) for p, q in zip(moved, words, strict=True)]
    return Int(x.bits, tuple(words[::-1] if leftward else words))


def shift(b: RuleBuilder, x: Int, amount: Int, opcode: str) -> Int:
    if not x.is_wide:
        by = b.resize(zero_extended(b, amount).parts[0], x.top.type)
        if opcode == "shl":
            return x.with_top(b.shl(x.top, by))
        top = extended(b, x, signed=opcode == "ashr").top
        return x.with_top(b.ashr(top, by) if opcode == "ashr" else b.lshr(top, by))
    if (known := amount.value) is not None:
        return _by_constant(b, opcode, x, known)
    x, amount = frozen(b, x), frozen(b, resize(b, amount, 32) if amount.bits < 32 else amount)
    whole = padded(x if opcode == "shl" else extended(b, x, signed=opcode == "ashr"))
    if x.bits > INLINE_BITS:
        name, amount = f"{opcode}_{whole.bits}", resize(b, amount, 32)
        return Int(x.bits, b.helpers.call(b, name, _barrel, whole, amount, opcode).parts)
    result = Int(x.bits, _barrel(b, whole, amount, opcode).parts)
    return assume_extended(b, result, signed=True) if opcode == "ashr" else result


def shift_by(b: RuleBuilder, opcode: str, x: Int, amount: int) -> Int:
    return shift(b, x, literal(b, max(amount.bit_length(), 8), amount), opcode)
