"""Division and remainder."""

from __future__ import annotations

from legalize.ir.facts import assume
from legalize.ir.instructions import Block
from legalize.ir.values import Value, constant

from ..bits import (
    and_,
    extended,
    frozen,
    literal,
    or_,
    padded,
    read_bits,
    resize,
    sign_fill,
    xor,
    zero_extended,
)
from ..builder import Int, RuleBuilder
from ..helpers import INLINE_BITS, Loop
from .arithmetic import abs_, add, full_product, mul, mul_by_word, negate_where, sub
from .bitcounts import ctlz
from .comparisons import compare_with
from .shifts import shift, shift_by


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
        assume(rest, ones=(1 << divisor.ones.bit_length()) - 1)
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


def _long_division(b: RuleBuilder, x: Int, y: Int) -> tuple[Int, Int]:
    """Knuth's algorithm D. A digit is half a word, so that one `udiv` estimates it."""
    size, bits = b.word.bits, x.bits
    half, room = size // 2, bits + size
    # With the divisor's top bit set, an estimate is at most two too large.
    scale = resize(b, ctlz(b, y), size)
    divisor = resize(b, shift(b, y, scale, "shl"), room)
    leading = b.lshr(divisor.parts[-2], half)
    # Only as many digits as the quotient can have; after the first, they bring down zeros.
    odd_bits = and_(b, scale, literal(b, size, half - 1))
    start = shift(b, resize(b, x, room), odd_bits, "shl")
    loop = Loop(b, start, literal(b, bits, 0), shift_by(b, "lshr", scale, half.bit_length() - 1))
    rest, quotient, turns = loop.carried
    estimate = b.udiv(read_bits(b, rest, bits - half, size).top, leading)
    digit = b.intrinsic("umin", b.word, estimate, constant(b.word, (1 << half) - 1))
    rest = sub(b, rest, mul_by_word(b, divisor, digit))
    for _ in range(2):
        overdrawn = sign_fill(b, rest)
        rest, digit = add(b, rest, and_(b, divisor, overdrawn)), b.add(digit, overdrawn.top)
    quotient = or_(b, shift_by(b, "shl", quotient, half), _from_word(b, bits, digit))
    following = shift_by(b, "shl", rest, half), quotient, sub(b, turns, literal(b, size, 1))
    loop.repeat_if(compare_with(b, "ne", turns, 0), *following)
    return quotient, shift(b, resize(b, rest, bits), scale, "lshr")


def _general_division(b: RuleBuilder, x: Int, y: Int) -> list[Int]:
    """Most wide divisions have operands that fit one word, and take one `udiv`."""
    narrow, wide, joined = Block("narrow"), Block("wide"), Block("result")
    upper = read_bits(b, or_(b, x, y), b.word.bits, x.bits - b.word.bits)
    b.branch(compare_with(b, "eq", upper, 0), narrow, wide)
    b.block = narrow
    quick = [_from_word(b, x.bits, op(x.parts[0], y.parts[0])) for op in (b.udiv, b.urem)]
    b.branch(joined)
    b.block = wide
    slow, last = _long_division(b, x, y), b.block
    b.branch(joined)
    b.block = joined

    def merged(one: Value, other: Value) -> Value:
        phi = b.phi(b.word)
        phi.add_incoming(one, narrow)
        phi.add_incoming(other, last)
        return phi

    return [
        Int(x.bits, tuple(map(merged, p.parts, q.parts))) for p, q in zip(quick, slow, strict=True)
    ]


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
    results = b.helpers.call(b, "divide", _general_division, padded(x), padded(y))
    for result in results:
        assume(result.top, ones=(1 << x.top_bits) - 1)
    return Int(bits, results[0].parts), Int(bits, results[1].parts)


def _divide(b: RuleBuilder, x: Int, y: Int, signed: bool, wants_rest: bool) -> Int:
    if not x.is_wide:
        p, q = extended(b, x, signed).top, extended(b, y, signed).top
        if signed:
            return x.with_top(b.binary("srem" if wants_rest else "sdiv", p, q))
        return x.with_top(b.urem(p, q) if wants_rest else b.udiv(p, q))
    x, y = frozen(b, x), frozen(b, y)
    if not signed:
        return _unsigned(b, x, y)[wants_rest]
    magnitude = _unsigned(b, abs_(b, x), abs_(b, y))[wants_rest]
    return negate_where(b, magnitude, sign_fill(b, x if wants_rest else xor(b, x, y)))


def quotient(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Int:
    return _divide(b, x, y, signed, wants_rest=False)


def remainder(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Int:
    return _divide(b, x, y, signed, wants_rest=True)
