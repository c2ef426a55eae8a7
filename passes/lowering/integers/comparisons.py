"""Comparisons, and the operations that are a comparison and a choice."""

from __future__ import annotations

from legalize.ir.folding import INVERTED, SWAPPED
from legalize.ir.types import I8
from legalize.ir.values import FALSE, TRUE, ConstantInt, Value

from ..bits import extended, frozen, is_negative, literal, select, sign_extended, zero_extended
from ..builder import Int, RuleBuilder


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
    # From the lowest word up, each word decides unless it is equal.
    x, y = frozen(b, x), frozen(b, y)
    words = [("u", p, q) for p, q in zip(x.parts[:-1], y.parts[:-1], strict=True)]
    result: Value = TRUE if predicate[1:] == "le" else FALSE
    for sign, p, q in [*words, (predicate[0], *_comparable_tops(b, x, y, signed))]:
        if type(result) is ConstantInt:
            result = b.icmp(sign + ("le" if result.value else "lt"), p, q)
        else:
            result = b.select(b.icmp("eq", p, q), result, b.icmp(sign + "lt", p, q))
    return result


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
    less = name[0] + "lt"
    return select(b, compare(b, less if name[1:] == "min" else INVERTED[less], x, y), x, y)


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
