"""Division and remainder."""

from __future__ import annotations

from legalize.ir.values import Value, constant

from ..bits import (
    and_,
    assume_extended,
    extended,
    frozen,
    literal,
    padded,
    resize,
    sign_fill,
    xor,
    zero_extended,
)
from ..builder import Int, RuleBuilder
from ..helpers import INLINE_BITS
from .arithmetic import abs_, add, full_product, mul, negate_where, sub
from .shifts import shift_by


def _from_word(b: RuleBuilder, bits: int, word: Value) -> Int:
    return resize(b, Int(word.type.bits, (word,)), bits)


def _short_division(b: RuleBuilder, x: Int, divisor: Value) -> tuple[Int, Int]:
    """By a divisor of half a word: the remainder and the next half-word always fit one word."""
    half = b.word.bits // 2
    rest: Value = constant(b.word, 0)

    def step(digits: Value) -> Value:
        nonlocal rest
        digits = b.or_(b.shl(rest, half), digits)
        quotient = b.udiv(digits, divisor)
        rest = b.sub(digits, b.mul(quotient, divisor))
        rest = b.assume(rest, ones=(1 << divisor.ones.bit_length()) - 1)
        return quotient

    words = []
    for word in reversed(x.parts):
        if rest.ones == 0:
            words.append(step(word))
        else:
            upper = step(b.lshr(word, half))
            words.append(b.or_(b.shl(upper, half), step(b.and_(word, (1 << half) - 1))))
    return Int(x.bits, tuple(words[::-1])), _from_word(b, x.bits, rest)


def _by_reciprocal(b: RuleBuilder, x: Int, divisor: int) -> Int:
    """The quotient by a constant, from a multiplication (Granlund and Montgomery, 1994)."""
    magnitude = (divisor - 1).bit_length()
    reciprocal = ((1 << magnitude) - divisor << x.bits) // divisor + 1
    _, estimate = full_product(b, x, literal(b, x.bits, reciprocal), signed=False)
    halfway = add(b, estimate, shift_by(b, "lshr", sub(b, x, estimate), 1))
    return shift_by(b, "lshr", halfway, magnitude - 1)


def _unsigned(b: RuleBuilder, x: Int, y: Int) -> tuple[Int, Int]:
    """The quotient and the remainder, of frozen operands."""
    x, y, bits = zero_extended(b, x), zero_extended(b, y), x.bits
    divisor = y.value
    if divisor and divisor & divisor - 1 == 0:
        low_bits = and_(b, x, literal(b, bits, divisor - 1))
        return shift_by(b, "lshr", x, divisor.bit_length() - 1), low_bits
    if x.ones | y.ones <= b.word.mask:
        p, q = x.parts[0], y.parts[0]
        return _from_word(b, bits, b.udiv(p, q)), _from_word(b, bits, b.urem(p, q))
    if y.ones >> b.word.bits // 2 == 0:
        return _short_division(b, x, y.parts[0])
    if divisor and 2 * bits <= INLINE_BITS:
        whole = _by_reciprocal(b, x, divisor)
        return whole, sub(b, x, mul(b, whole, y))
    from .long_division import divide  # start-up counts

    name = f"divide_{padded(x).bits}"
    results = b.helpers.call(b, name, divide, padded(x), padded(y))
    whole, rest = (assume_extended(b, Int(bits, z.parts), signed=False) for z in results)
    return whole, rest


def _divide(b: RuleBuilder, x: Int, y: Int, signed: bool, wants_rest: bool) -> Int:
    if not x.is_wide:
        p, q = extended(b, x, signed).top, extended(b, y, signed).top
        if signed:
            return x.with_top(b.srem(p, q) if wants_rest else b.sdiv(p, q))
        return x.with_top(b.urem(p, q) if wants_rest else b.udiv(p, q))
    x, y = frozen(b, x), frozen(b, y)
    if not signed:
        whole, rest = _unsigned(b, x, y)
        return rest if wants_rest else whole
    whole, rest = _unsigned(b, abs_(b, x), abs_(b, y))
    if wants_rest:
        return negate_where(b, rest, sign_fill(b, x))
    return negate_where(b, whole, sign_fill(b, xor(b, x, y)))


def quotient(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Int:
    return _divide(b, x, y, signed, wants_rest=False)


def remainder(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Int:
    return _divide(b, x, y, signed, wants_rest=True)
