"""Arithmetic that reports overflow, saturates, or keeps a fixed point."""

from __future__ import annotations

from legalize.ir.values import Value

from ..bits import (
    and_,
    bit_is_set,
    flag,
    frozen,
    is_negative,
    literal,
    padded,
    resize,
    select,
    sign_fill,
    xor,
    zero_extended,
)
from ..builder import Int, RuleBuilder
from .arithmetic import abs_, add, full_product, mul, negate_where, sub, with_carry
from .bitcounts import ctlz
from .comparisons import clamp, compare, compare_with
from .division import quotient, remainder
from .shifts import shift, shift_by


def checked_add(b: RuleBuilder, x: Int, y: Int, signed: bool) -> tuple[Int, Value]:
    x, y = frozen(b, x), frozen(b, y)
    if x.is_wide and not signed:
        return with_carry(b, x, y, subtract=False)
    total = add(b, x, y)
    if signed:
        return total, is_negative(b, and_(b, xor(b, total, x), xor(b, total, y)))
    return total, compare(b, "ult", total, x)


def checked_sub(b: RuleBuilder, x: Int, y: Int, signed: bool) -> tuple[Int, Value]:
    x, y = frozen(b, x), frozen(b, y)
    if x.is_wide and not signed:
        return with_carry(b, x, y, subtract=True)
    difference = sub(b, x, y)
    if signed:
        return difference, is_negative(b, and_(b, xor(b, x, y), xor(b, x, difference)))
    return difference, compare(b, "ult", x, y)


def _checked_by_counting(b: RuleBuilder, x: Int, y: Int) -> tuple[Int, Value]:
    """Without a sign, and without the upper half of the product: if the factors have enough
    leading zeros it has at most one bit, and if they have not it is not zero."""
    zeros = b.add(ctlz(b, x).parts[0], ctlz(b, y).parts[0])
    too_long = b.icmp("ult", zeros, x.bits - 1)
    if x.spare:
        exact = mul(b, padded(zero_extended(b, x)), padded(zero_extended(b, y)))
        return Int(x.bits, exact.parts), b.or_(too_long, bit_is_set(b, exact, x.bits))
    half = mul(b, x, shift_by(b, "lshr", y, 1))
    odd = select(b, bit_is_set(b, y, 0), x, literal(b, x.bits, 0))
    product, carry = with_carry(b, shift_by(b, "shl", half, 1), odd, subtract=False)
    return product, b.or_(too_long, b.or_(is_negative(b, half), carry))


def checked_mul(b: RuleBuilder, x: Int, y: Int, signed: bool) -> tuple[Int, Value]:
    x, y = frozen(b, x), frozen(b, y)
    if x.is_wide and x.ones.bit_length() + y.ones.bit_length() > max(x.bits, 3 * b.word.bits):
        if not signed:
            return _checked_by_counting(b, x, y)
        sign = sign_fill(b, xor(b, x, y))
        magnitude, too_large = _checked_by_counting(b, abs_(b, x), abs_(b, y))
        product = negate_where(b, magnitude, sign)
        wrong_sign = is_negative(b, xor(b, product, sign))
        return product, b.or_(too_large, b.and_(wrong_sign, compare_with(b, "ne", magnitude, 0)))
    low, high = full_product(b, x, y, signed)
    return low, compare(b, "ne", high, sign_fill(b, low) if signed else literal(b, x.bits, 0))


def _limit(b: RuleBuilder, x: Int, signed: bool) -> Int:
    """The extreme value on the side of `x`."""
    if signed:
        return xor(b, sign_fill(b, x), literal(b, x.bits, (1 << x.bits - 1) - 1))
    return literal(b, x.bits, (1 << x.bits) - 1)


def _saturating_at_the_top(b: RuleBuilder, name: str, x: Int, y: Int) -> Int:
    """At the top of its holder a value saturates where the holder does. A clamp would do too,
    but Intel's compiler turns one back into the illegal type, and then fails."""
    result = b.intrinsic(name, x.top.type, b.shl(x.top, x.spare), b.shl(y.top, y.spare))
    return x.with_top(b.ashr(result, x.spare))


def saturating_add(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Int:
    if signed and not x.is_wide:
        return _saturating_at_the_top(b, "sadd.sat", x, y)
    if x.spare and not x.is_wide:
        exact = add(b, padded(zero_extended(b, x)), padded(zero_extended(b, y)))
        return Int(x.bits, clamp(b, exact, x.bits, signed).parts)
    x = frozen(b, x)
    total, overflowed = checked_add(b, x, y, signed)
    return select(b, overflowed, _limit(b, x, signed), total)


def saturating_sub(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Int:
    if signed and not x.is_wide:
        return _saturating_at_the_top(b, "ssub.sat", x, y)
    if not x.is_wide:
        p, q = zero_extended(b, x).top, zero_extended(b, y).top
        return x.with_top(b.intrinsic("usub.sat", p.type, p, q))
    x = frozen(b, x)
    difference, overflowed = checked_sub(b, x, y, signed)
    limit = _limit(b, x, signed) if signed else literal(b, x.bits, 0)
    return select(b, overflowed, limit, difference)


def saturating_shl(b: RuleBuilder, x: Int, amount: Int, signed: bool) -> Int:
    """The shift overflowed if it cannot be undone."""
    x, amount = frozen(b, x), frozen(b, amount)
    moved = shift(b, x, amount, "shl")
    restored = shift(b, moved, amount, "ashr" if signed else "lshr")
    return select(b, compare(b, "ne", restored, x), _limit(b, x, signed), moved)


def _narrowed(b: RuleBuilder, exact: Int, bits: int, signed: bool, saturate: bool) -> Int:
    return resize(b, clamp(b, exact, bits, signed) if saturate else exact, bits)


def fixed_mul(b: RuleBuilder, x: Int, y: Int, scale: Int, signed: bool, saturate: bool) -> Int:
    """Rounds down, as LLVM's own lowering does."""
    product = mul(b, resize(b, x, 2 * x.bits, signed), resize(b, y, 2 * x.bits, signed))
    exact = shift_by(b, "ashr" if signed else "lshr", product, scale.ones)
    return _narrowed(b, exact, x.bits, signed, saturate)


def fixed_div(b: RuleBuilder, x: Int, y: Int, scale: Int, signed: bool, saturate: bool) -> Int:
    """Rounds down, as LLVM's own lowering does."""
    bits = x.bits + scale.ones + signed
    p = shift_by(b, "shl", resize(b, frozen(b, x), bits, signed), scale.ones)
    q = resize(b, frozen(b, y), bits, signed)
    exact = quotient(b, p, q, signed)
    if signed:
        inexact = compare_with(b, "ne", remainder(b, p, q, signed), 0)
        rounded_up = b.and_(inexact, is_negative(b, xor(b, p, q)))
        exact = sub(b, exact, resize(b, flag(rounded_up), bits))
    return _narrowed(b, exact, x.bits, signed, saturate)
