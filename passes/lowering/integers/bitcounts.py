"""Counting and reordering bits."""

from __future__ import annotations

from legalize.ir.types import I8
from legalize.ir.values import FALSE, TRUE, Value, constant

from ..bits import frozen, literal, zero_extended
from ..builder import Int, RuleBuilder
from .shifts import shift_by


def _count(b: RuleBuilder, x: Int, count: Value) -> Int:
    count = b.assume(count, ones=(1 << x.bits.bit_length()) - 1)
    return Int(x.bits, (count, *literal(b, x.bits, 0).parts[1:]))


def _count_in_nonzero(b: RuleBuilder, name: str, word: Value) -> Value:
    """For a word that is not zero, or whose count is then not selected."""
    return b.intrinsic(name, word.type, word, TRUE)


def _first_set_bit(b: RuleBuilder, name: str, x: Int, words: list[tuple[Value, int]]) -> Int:
    """The count in the last of `words` that is not zero, plus the bits skipped to reach it."""
    (word, skipped), *others = words  # a zero in this one counts in full
    count: Value = constant(word.type, x.bits)
    if word.ones:
        count = b.add(b.intrinsic(name, word.type, word, FALSE), skipped)
    for word, skipped in others:
        found = b.add(_count_in_nonzero(b, name, word), skipped)
        count = b.select(b.icmp("ne", word, 0), found, count)
    return _count(b, x, b.assume(count, defined=True))


def ctlz(b: RuleBuilder, x: Int, _zero_is_poison: Int | None = None) -> Int:
    size = x.top.type.bits
    if x.spare and not x.is_wide:
        stopped = b.or_(b.shl(x.top, x.spare), 1 << x.spare - 1)
        count = _count_in_nonzero(b, "ctlz", stopped)
        return _count(b, x, b.assume(count, defined=stopped.defined))
    x = zero_extended(b, frozen(b, x))
    words = [(word, x.bits - size * at) for at, word in enumerate(x.parts, 1)]
    return _first_set_bit(b, "ctlz", x, words)


def cttz(b: RuleBuilder, x: Int, _zero_is_poison: Int | None = None) -> Int:
    x = frozen(b, x)
    parts = x.with_top(b.or_(x.top, 1 << x.top_bits)).parts
    if x.spare and not x.is_wide:
        count = _count_in_nonzero(b, "cttz", parts[0])
        return _count(b, x, b.assume(count, defined=True))
    words = [(word, word.type.bits * at) for at, word in enumerate(parts)]
    return _first_set_bit(b, "cttz", x, words[::-1])


def ctpop(b: RuleBuilder, x: Int) -> Int:
    count: Value = constant(x.top.type, 0)
    for word in zero_extended(b, x).parts:
        count = b.add(count, b.intrinsic("ctpop", word.type, word) if word.ones > 1 else word)
    return _count(b, x, count)


def _swap_bytes(b: RuleBuilder, word: Value) -> Value:
    return word if word.type is I8 or word.ones == 0 else b.intrinsic("bswap", word.type, word)


def _reversed(b: RuleBuilder, x: Int, words: list[Value], span: int) -> Int:
    """Reversal within `span` bits leaves the value at the top of them."""
    whole = Int(x.bits + x.spare, tuple(words[::-1]))
    return Int(x.bits, shift_by(b, "lshr", whole, span - x.bits).parts)


def bswap(b: RuleBuilder, x: Int) -> Int:
    return _reversed(b, x, [_swap_bytes(b, word) for word in x.parts], x.bits + x.spare)


def bitreverse(b: RuleBuilder, x: Int) -> Int:
    """Swap the bytes, then nibbles, pairs and bits. SPIR-V has no such operation."""
    span = x.bits + x.spare if x.bits > 4 else 1 << (x.bits - 1).bit_length()
    words = []
    for word in frozen(b, x).parts:
        word = _swap_bytes(b, word)
        for step in (step for step in (4, 2, 1) if step < span):
            lower = (1 << min(span, word.type.bits)) // ((1 << step) + 1)
            word = b.or_(b.shl(b.and_(word, lower), step), b.and_(b.lshr(word, step), lower))
        words.append(word)
    return _reversed(b, x, words, span)
