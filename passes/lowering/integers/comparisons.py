"""Comparisons, and the operations that are a comparison and a choice."""

from __future__ import annotations

from legalize.ir.folding import SWAPPED
from legalize.ir.types import I8
from legalize.ir.values import FALSE, ConstantInt, Value

from ..bits import (
    extended,
    frozen,
    is_negative,
    literal,
    select,
    sign_extended,
    top_of,
    zero_extended,
)
from ..builder import Int, Parts, RuleBuilder


def _comparable_tops(b: RuleBuilder, x: Int, y: Int, signed: bool) -> tuple[Value, Value]:
    """The top parts, in whichever order-preserving form is cheapest."""
    variable = [v for v in (x, y) if type(v.top) is not ConstantInt]
    # Sign extension keeps the unsigned order too.
    if all(v.is_sign_extended for v in variable) or (
        signed and any(v.is_sign_extended for v in variable)
    ):
        return sign_extended(b, x).top, sign_extended(b, y).top
    if signed:
        return b.shl(x.top, x.spare), b.shl(y.top, y.spare)
    return zero_extended(b, x).top, zero_extended(b, y).top


def _differing(b: RuleBuilder, x: Int, y: Int) -> tuple[Value, Value | int]:
    """Two values that are equal exactly when `x` and `y` are."""
    if not x.is_wide and any(v.is_zero_extended or v.is_sign_extended for v in (x, y)):
        return _comparable_tops(b, x, y, signed=False)
    *low, difference = zero_extended(b, Int(x.bits, tuple(map(b.xor, x.parts, y.parts)))).parts
    for part in low:
        difference = b.or_(difference, part)
    return difference, 0


def _deciding_pairs(b: RuleBuilder, xs: Parts, ys: Parts) -> list[tuple[Value, Value]]:
    """Fewer unsigned words in the same order: of two pairs the upper decides unless it is equal.
    A constant is left as it is, since comparing with it often folds."""
    pairs = [(xs[0], ys[0])]
    for p, q in zip(xs[1:], ys[1:], strict=True):
        if ConstantInt in map(type, (p, q, *pairs[-1])):
            pairs.append((p, q))
        else:
            same, (lower_p, lower_q) = b.icmp("eq", p, q), pairs[-1]
            pairs[-1] = b.select(same, lower_p, p), b.select(same, lower_q, q)
    return pairs


def _then_by(b: RuleBuilder, lower: Value, sign: str, p: Value, q: Value) -> Value:
    """Whether `p` is less than `q`; if they are equal, `lower`."""
    if type(lower) is ConstantInt:
        return b.icmp(sign + ("le" if lower.value else "lt"), p, q)
    return b.select(b.icmp("eq", p, q), lower, b.icmp(sign + "lt", p, q))


def _wide_less(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Value:
    x, y = frozen(b, x), frozen(b, y)
    words = len(x.parts) - (signed or x.spare > 0)
    less: Value = FALSE
    for p, q in _deciding_pairs(b, x.parts[:words], y.parts[:words]):
        less = _then_by(b, less, "u", p, q)
    if words == len(x.parts):
        return less
    x, y = top_of(b, x), top_of(b, y)
    if x.spare and ConstantInt not in map(type, (x.top, y.top, less)):
        # With a bit to spare, the sign of the difference tells.
        p, q = extended(b, x, signed).top, extended(b, y, signed).top
        return b.icmp("slt", b.sub(b.sub(p, q), b.zext(less, p.type)), 0)
    return _then_by(b, less, "s" if signed else "u", *_comparable_tops(b, x, y, signed))


def compare(b: RuleBuilder, predicate: str, x: Int, y: Int) -> Value:
    if predicate in ("eq", "ne"):
        return b.icmp(predicate, *_differing(b, x, y))
    if (predicate, y.value) in (("slt", 0), ("sgt", (1 << y.bits) - 1)):
        return is_negative(b, x) if predicate == "slt" else b.not_(is_negative(b, x))
    signed = predicate[0] == "s"
    if not x.is_wide:
        return b.icmp(predicate, *_comparable_tops(b, x, y, signed))
    if predicate[1] == "g":
        return compare(b, SWAPPED[predicate], y, x)
    if predicate[2] == "e":
        return b.not_(_wide_less(b, y, x, signed))
    return _wide_less(b, x, y, signed)


def compare_with(b: RuleBuilder, predicate: str, x: Int, value: int) -> Value:
    return compare(b, predicate, x, literal(b, x.bits, value))


def extremum(b: RuleBuilder, x: Int, y: Int, name: str) -> Int:
    """`smin`, `smax`, `umin` or `umax`."""
    signed = name[0] == "s"
    if not x.is_wide and None in (x.value, y.value):
        p, q = extended(b, x, signed).top, extended(b, y, signed).top
        return x.with_top(b.intrinsic(name, p.type, p, q))
    x, y = frozen(b, x), frozen(b, y)
    if not signed:
        x, y = zero_extended(b, x), zero_extended(b, y)
    less = compare(b, name[0] + "lt", x, y)
    return select(b, less, x, y) if name[1:] == "min" else select(b, less, y, x)


def clamp(b: RuleBuilder, x: Int, bits: int, signed: bool) -> Int:
    """`x` brought into the range of a `bits`-bit integer."""
    if not signed:
        return extremum(b, x, literal(b, x.bits, (1 << bits) - 1), "umin")
    limit = 1 << bits - 1
    x = extremum(b, x, literal(b, x.bits, limit - 1), "smin")
    return extremum(b, x, literal(b, x.bits, -limit), "smax")


def three_way(b: RuleBuilder, x: Int, y: Int, signed: bool) -> Int:
    """-1, 0 or 1, as a byte."""
    x, y, less = frozen(b, x), frozen(b, y), "slt" if signed else "ult"
    above, below = b.zext(compare(b, less, y, x), I8), b.zext(compare(b, less, x, y), I8)
    return Int(8, (b.sub(above, below),))
