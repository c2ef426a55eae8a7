"""Addition, subtraction and multiplication."""

from __future__ import annotations

from legalize.ir.instructions import Binary, Flags
from legalize.ir.types import I32, I64
from legalize.ir.values import FALSE, ConstantInt, Value, constant

from ..bits import (
    and_,
    assume_extended,
    extended,
    frozen,
    literal,
    padded,
    read_bits,
    resize,
    sign_extended,
    sign_fill,
    top_of,
    xor,
    zero_extended,
)
from ..builder import Int, Parts, RuleBuilder
from ..helpers import INLINE_BITS
from ..routines import routine


def _add_words(b: RuleBuilder, p: Value, q: Value) -> tuple[Value, Value]:
    """The sum and its carry."""
    total = b.add(p, q)
    if p.ones + q.ones <= p.type.mask:
        return total, FALSE
    return total, b.icmp("eq", total, 0) if q is constant(q.type, 1) else b.icmp("ult", total, p)


def _add_parts(b: RuleBuilder, xs: Parts, ys: Parts) -> tuple[Parts, Value]:
    """Ripple-carry addition, and the carry out of it."""
    totals: list[Value] = []
    carry: Value = FALSE
    for p, q in zip(xs, ys, strict=True):
        total, first = _add_words(b, b.freeze(p), b.freeze(q))
        total, second = _add_words(b, total, b.zext(carry, p.type))
        totals.append(total)
        carry = b.or_(first, second)
    return tuple(totals), carry


def _sub_parts(b: RuleBuilder, xs: Parts, ys: Parts) -> tuple[Parts, Value]:
    differences: list[Value] = []
    borrow: Value = FALSE
    for p, q in zip(xs, ys, strict=True):
        p, q, owed = b.freeze(p), b.freeze(q), b.zext(borrow, p.type)
        difference = b.sub(p, q)
        differences.append(b.sub(difference, owed))
        borrow = b.or_(b.icmp("ult", p, q), b.icmp("ult", difference, owed))
    return tuple(differences), borrow


def add(b: RuleBuilder, x: Int, y: Int) -> Int:
    """With one part it is a single `add`."""
    low, carry = _add_parts(b, x.parts[:-1], y.parts[:-1])
    return Int(x.bits, (*low, b.add(b.add(x.top, y.top), b.zext(carry, x.top.type))))


def sub(b: RuleBuilder, x: Int, y: Int) -> Int:
    low, borrow = _sub_parts(b, x.parts[:-1], y.parts[:-1])
    return Int(x.bits, (*low, b.sub(b.sub(x.top, y.top), b.zext(borrow, x.top.type))))


def with_carry(b: RuleBuilder, x: Int, y: Int, subtract: bool) -> tuple[Int, Value]:
    """The sum or difference of frozen wide operands, and whether it wrapped."""
    chain, (p, q) = _sub_parts if subtract else _add_parts, (top_of(b, v) for v in (x, y))
    if not p.spare:
        parts, carry = chain(b, (*x.parts[:-1], p.top), (*y.parts[:-1], q.top))
        return Int(x.bits, (*parts[:-1], b.zext(parts[-1], b.word))), carry
    low, carry = chain(b, x.parts[:-1], y.parts[:-1])
    step = b.sub if subtract else b.add
    top = step(step(zero_extended(b, p).top, zero_extended(b, q).top), b.zext(carry, p.top.type))
    carry = b.icmp("slt", top, 0) if subtract else b.icmp("ugt", top, (1 << p.bits) - 1)
    return Int(x.bits, (*low, b.zext(top, b.word))), carry


def negate_where(b: RuleBuilder, x: Int, sign: Int) -> Int:
    """`-x` if `sign` is all ones, and `x` if it is zero."""
    return sub(b, xor(b, x, sign), sign)


def abs_(b: RuleBuilder, x: Int, _minimum_is_poison: Int | None = None) -> Int:
    if x.is_wide:
        x = frozen(b, x)
        return negate_where(b, x, sign_fill(b, x))
    magnitude = b.intrinsic("abs", x.top.type, sign_extended(b, x).top, FALSE)
    return assume_extended(b, x.with_top(magnitude), signed=False)


def _multiply_words(b: RuleBuilder, p: Value, q: Value, high_bits: int) -> tuple[Value, Value]:
    """The low word of a product and `high_bits` more: from a wider one, or four of half words."""
    if p.ones * q.ones <= p.type.mask:
        return b.mul(p, q), constant(p.type, 0)
    if p.type is I32 and b.target.is_legal(I64):
        product = b.mul(b.zext(p, I64), b.zext(q, I64))
        return b.trunc(product, I32), b.trunc(b.lshr(product, 32), I32)
    half = p.type.bits // 2
    mask = (1 << half) - 1
    p0, p1, q0, q1 = b.and_(p, mask), b.lshr(p, half), b.and_(q, mask), b.lshr(q, half)
    low = b.mul(p0, q0)
    first = b.add(b.mul(p1, q0), b.lshr(low, half))
    if high_bits <= half:  # a carry out of the middle would land above them
        second, high = b.add(b.mul(p0, q1), first), b.mul(p1, q1)
    else:
        second = b.add(b.mul(p0, q1), b.and_(first, mask))
        high = b.add(b.mul(p1, q1), b.lshr(first, half))
    high = b.add(high, b.lshr(second, half))
    return b.or_(b.shl(second, half), b.and_(low, mask)), high


def _add_low_product(b: RuleBuilder, total: Value, p: Value, q: Value) -> Value:
    for sign, other in ((p, q), (q, p)):
        if sign.signs == sign.type.bits and type(sign) is not ConstantInt:  # 0 or -1
            return b.sub(total, b.and_(sign, other))
    return b.add(total, b.mul(p, q))


def _schoolbook(b: RuleBuilder, x: Int, y: Int) -> Int:
    """Words that are known to be zero fold away, and with them their products."""
    last = len(x.parts) - 1
    total = list(literal(b, x.bits, 0).parts)
    for row, q in enumerate(y.parts):
        if q.ones == 0:
            continue
        carry: Value = constant(q.type, 0)
        for column, p in enumerate(x.parts[: last - row], row):
            low, high = _multiply_words(b, p, q, x.top_bits if column + 1 == last else b.word.bits)
            terms = [low, total[column], carry]
            if total[column].ones + carry.ones <= q.type.mask:  # which saves a carry
                terms.reverse()
            low, first = _add_words(b, *terms[:2])
            total[column], second = _add_words(b, low, terms[2])
            carry = b.add(b.add(high, b.zext(first, q.type)), b.zext(second, q.type))
        total[last] = _add_low_product(b, b.add(total[last], carry), x.parts[last - row], q)
    return Int(x.bits, tuple(total))


def mul_by_word(b: RuleBuilder, x: Int, word: Value) -> Int:
    return _schoolbook(b, x, Int(word.type.bits, (word,)))


@routine
def _mul_in_a_loop(b: RuleBuilder, x: Int, y: Int) -> Int:
    """One row of the product in each turn, so that the code grows only with the width."""
    nothing, total = constant(b.word, 0), literal(b, x.bits, 0)
    rows: Value = constant(I32, len(x.parts))
    while b.icmp("ne", rows, 0):
        total = add(b, total, mul_by_word(b, x, y.parts[0]))
        x, y = Int(x.bits, (nothing, *x.parts[:-1])), Int(y.bits, (*y.parts[1:], nothing))
        rows = b.sub(rows, 1)
    return total


def mul(b: RuleBuilder, x: Int, y: Int) -> Int:
    if not x.is_wide:
        return x.with_top(b.mul(x.top, y.top))
    if x.bits > INLINE_BITS:
        p, q = padded(x), padded(y)
        return Int(x.bits, b.helpers.call(b, f"mul_{p.bits}", _mul_in_a_loop, p, q).parts)
    return _schoolbook(b, frozen(b, x), frozen(b, y))


def full_product(b: RuleBuilder, x: Int, y: Int, signed: bool) -> tuple[Int, Int]:
    """The low and high halves of the double-width product."""
    x, y, bits = frozen(b, x), frozen(b, y), x.bits
    directly = signed and 2 * bits <= b.word.bits
    product = mul(b, resize(b, x, 2 * bits, directly), resize(b, y, 2 * bits, directly))
    high = read_bits(b, product, bits, bits)
    if signed and not directly:
        # A negative factor was read as 2^bits too large.
        high = sub(b, sub(b, high, and_(b, y, sign_fill(b, x))), and_(b, x, sign_fill(b, y)))
    return resize(b, product, bits), high


def without_wrapping(b: RuleBuilder, opcode: str, flags: Flags, x: Int, y: Int) -> Int | None:
    """Keep `nuw` or `nsw` where the operands are extended to match: the result then is too."""
    if not flags or x.is_wide or not x.spare or type(x.top) is type(y.top) is ConstantInt:
        return None
    for name, signed in (("nuw", False), ("nsw", True)):
        if name in flags and all(
            type(v.top) is ConstantInt or (v.is_sign_extended if signed else v.is_zero_extended)
            for v in (x, y)
        ):
            operands = [extended(b, v, signed).top for v in (x, y)]
            result = b.append(Binary(opcode, x.top.type, operands, (name,)))
            # The flag keeps the result from counting as defined, so a freeze forgets this.
            return assume_extended(b, x.with_top(result), signed)
    return None
