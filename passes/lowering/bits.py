"""Extending, resizing, reading and writing ranges of bits, and the bitwise operations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from legalize.ir.folding import with_constant
from legalize.ir.types import I32, Type
from legalize.ir.values import ConstantInt, Value, constant

from .builder import Int, RuleBuilder


def literal(b: RuleBuilder, bits: int, value: int) -> Int:
    """A constant. The spare bits are set if `value` is negative."""
    holders = b.target.holders(bits)
    size = holders[0].bits
    return Int(bits, tuple([constant(ty, value >> at * size) for at, ty in enumerate(holders)]))


def flag(value: Value) -> Int:
    return Int(1, (value,))


def frozen(b: RuleBuilder, x: Int) -> Int:
    """`x` made safe to read twice, or to merge with other lanes."""
    for part in x.parts:
        if not part.defined:
            return Int(x.bits, tuple(map(b.freeze, x.parts)))
    return x


def assume_below(b: RuleBuilder, x: Int, bits: int) -> Int:
    """`x`, of which the caller knows that no bit of its top part from `bits` up is set."""
    return x.with_top(b.assume(x.top, ones=(1 << bits) - 1))


def assume_extended(b: RuleBuilder, x: Int, signed: bool) -> Int:
    """`x`, of which the caller knows that the spare bits are an extension."""
    if signed:
        return x.with_top(b.assume(x.top, signs=x.spare + 1))
    return assume_below(b, x, x.top_bits)


def zero_extended(b: RuleBuilder, x: Int) -> Int:
    if x.is_zero_extended:
        return x
    return x.with_top(b.at_definition(x.top, lambda: b.and_(x.top, (1 << x.top_bits) - 1)))


def sign_extended(b: RuleBuilder, x: Int) -> Int:
    if x.is_sign_extended:
        return x
    return x.with_top(b.at_definition(x.top, lambda: _fill_with_sign(b, x.top, x.spare)))


def _fill_with_sign(b: RuleBuilder, part: Value, spare: int) -> Value:
    field = with_constant(part, "lshr")
    if field and field[1] <= spare:  # a lane can go straight to the top of its word
        return b.ashr(b.shl(field[0], spare - field[1]), spare)
    return b.ashr(b.shl(part, spare), spare)


def extended(b: RuleBuilder, x: Int, signed: bool) -> Int:
    return sign_extended(b, x) if signed else zero_extended(b, x)


def _widened(b: RuleBuilder, x: Int, ty: Type, signed: bool) -> Value:
    """The top part of `x`, extended to fill `ty`."""
    if x.is_sign_extended if signed else x.is_zero_extended:
        return b.resize(x.top, ty, signed)
    if ty is x.top.type:
        return extended(b, x, signed).top
    wide = b.any_extend(x.top, ty)
    if signed:
        return _fill_with_sign(b, wide, ty.bits - x.top_bits)
    return b.and_(wide, (1 << x.top_bits) - 1)


def resize(b: RuleBuilder, x: Int, bits: int, signed: bool = False) -> Int:
    """Truncate or extend."""
    holders = b.target.holders(bits)
    if bits <= x.bits:
        return Int(
            bits, x.parts[: len(holders)] if holders[1:] else (b.trunc(x.parts[0], *holders),)
        )
    missing = len(holders) - len(x.parts)
    if signed and missing:
        x = x.with_top(b.freeze(x.top))
    top = _widened(b, x, holders[0], signed)
    fill = b.ashr(top, top.type.bits - 1) if signed and missing else constant(top.type, 0)
    return Int(bits, (*x.parts[:-1], top, *[fill] * missing))


def padded(x: Int) -> Int:
    """`x` with its spare bits counted in."""
    return Int(x.bits + x.spare, x.parts)


def top_of(b: RuleBuilder, x: Int) -> Int:
    """The top part by itself; in 32 bits if it fits, since a GPU computes 64 in two steps."""
    is_short = x.top_bits <= 32 < x.top.type.bits and 32 in b.target.widths
    return Int(x.top_bits, (b.trunc(x.top, I32) if is_short else x.top,))


def read_bits(b: RuleBuilder, x: Int, offset: int, bits: int) -> Int:
    """Bits `offset` and up. Freeze `x` first if the range crosses a word."""
    size, parts = x.top.type.bits, []
    for at, ty in enumerate(b.target.holders(bits)):
        word, shift = divmod(offset + at * size, size)
        part = b.lshr(x.parts[word], shift)
        if shift + min(bits - at * size, size) > size:
            part = b.or_(part, b.shl(x.parts[word + 1], size - shift))
        parts.append(b.trunc(part, ty))
    return Int(bits, tuple(parts))


def _placed(
    b: RuleBuilder, field: Int, offset: int, ty: Type, clean: bool = True
) -> Iterator[tuple[int, Value]]:
    """The pieces of `field` moved to `offset`, each with the index of its word."""
    first, shift = divmod(offset, ty.bits)
    clean = clean and (offset + field.bits) % ty.bits != 0
    top = _widened(b, field, ty, signed=False) if clean else b.any_extend(field.top, ty)
    last = (offset + field.bits - 1) // ty.bits
    for word, part in enumerate((*field.parts[:-1], top), first):
        yield word, b.shl(part, shift)
        if shift and word < last:
            yield word + 1, b.lshr(part, ty.bits - shift)


def concatenate(b: RuleBuilder, fields: Sequence[Int], clean: bool = False) -> Int:
    """The fields side by side, the first lowest; `clean` also clears the spare bits.

    Poison in a field spreads to its neighbours, so freeze fields that are separate lanes.
    """
    bits = sum(field.bits for field in fields)
    holders = b.target.holders(bits)
    parts: list[Value] = [constant(holders[0], 0)] * len(holders)
    offset = 0
    for field in fields:
        is_last = offset + field.bits == bits
        for word, piece in _placed(b, field, offset, holders[0], clean or not is_last):
            parts[word] = b.or_(parts[word], piece)
        offset += field.bits
    return Int(bits, tuple(parts))


def write_bits(b: RuleBuilder, x: Int, offset: int, field: Int) -> Int:
    """Replace a range of bits. A word may be poison only if all its lanes are, so both freeze."""
    ty, parts = x.top.type, list(x.parts)
    hole = (1 << field.bits) - 1 << offset
    for word in range(offset // ty.bits, (offset + field.bits - 1) // ty.bits + 1):
        parts[word] = b.and_(b.freeze(parts[word]), ~hole >> word * ty.bits)
    # Freeze, then mask: freezing poison can set any bit, a neighbour's included.
    for word, piece in _placed(b, frozen(b, field), offset, ty):
        parts[word] = b.or_(parts[word], piece)
    return Int(x.bits, tuple(parts))


def bit_is_set(b: RuleBuilder, x: Int, index: int) -> Value:
    word, shift = divmod(index, x.top.type.bits)
    part = x.parts[word]
    if shift >= part.type.bits - part.signs and part.type.bits > 1:
        return b.icmp("slt", part, 0)
    return b.icmp("ne", b.and_(part, 1 << shift), 0)


def is_negative(b: RuleBuilder, x: Int) -> Value:
    return bit_is_set(b, x, x.bits - 1)


def sign_fill(b: RuleBuilder, x: Int) -> Int:
    """All ones if `x` is negative, else zero."""
    top = x.top if x.is_sign_extended else b.shl(x.top, x.spare)
    return Int(x.bits, (b.ashr(top, top.type.bits - 1),) * len(x.parts))


def _matched(b: RuleBuilder, x: Int, y: Int) -> Int:
    """`y`; a constant gets the spare bits that preserve what is known about those of `x`."""
    if type(y.top) is not ConstantInt:
        return y
    return extended(b, y, signed=x.is_sign_extended and not x.is_zero_extended)


def and_(b: RuleBuilder, x: Int, y: Int) -> Int:
    if type(y.top) is ConstantInt and y.top.value | ~0 << y.top_bits == -1:
        return Int(x.bits, (*map(b.and_, x.parts[:-1], y.parts), x.top))
    return Int(x.bits, tuple(map(b.and_, x.parts, _matched(b, x, y).parts)))


def or_(b: RuleBuilder, x: Int, y: Int) -> Int:
    return Int(x.bits, tuple(map(b.or_, _matched(b, y, x).parts, _matched(b, x, y).parts)))


def xor(b: RuleBuilder, x: Int, y: Int) -> Int:
    return Int(x.bits, tuple(map(b.xor, _matched(b, y, x).parts, _matched(b, x, y).parts)))


def not_(b: RuleBuilder, x: Int) -> Int:
    return Int(x.bits, tuple(map(b.not_, x.parts)))


def select(b: RuleBuilder, condition: Value, x: Int, y: Int) -> Int:
    if x.is_wide:
        condition = b.freeze(condition)
    x, y = _matched(b, y, x), _matched(b, x, y)
    return Int(
        x.bits, tuple([b.select(condition, p, q) for p, q in zip(x.parts, y.parts, strict=True)])
    )


BITWISE = {"and": and_, "or": or_, "xor": xor}
#: What works on the bits of a mask as it does on its lanes.
MASK_LOGIC = {**BITWISE, "add": xor, "sub": xor}
