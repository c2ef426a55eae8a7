"""Multiplication without carries."""

from __future__ import annotations

from legalize.ir.types import I32
from legalize.ir.values import Value, constant

from ..bits import bit_is_set, frozen, literal, padded, select, xor
from ..builder import Int, RuleBuilder
from ..routines import routine
from .shifts import shift_by

#: Written out, the code grows with the square of the width.
_UNROLLED_BITS = 128


def _row(b: RuleBuilder, x: Int, y: Int, index: int) -> Int:
    return select(b, bit_is_set(b, y, index), shift_by(b, "shl", x, index), literal(b, x.bits, 0))


@routine
def _row_by_row(b: RuleBuilder, x: Int, y: Int) -> Int:
    """The number of turns does not depend on the operands, which may be secret."""
    total = literal(b, x.bits, 0)
    rows: Value = constant(I32, x.bits)
    while b.icmp("ne", rows, 0):
        total = xor(b, total, _row(b, x, y, 0))
        x, y, rows = shift_by(b, "shl", x, 1), shift_by(b, "lshr", y, 1), b.sub(rows, 1)
    return total


def carryless_mul(b: RuleBuilder, x: Int, y: Int) -> Int:
    if x.bits > _UNROLLED_BITS:
        p, q = padded(x), padded(y)
        return Int(x.bits, b.helpers.call(b, f"clmul_{p.bits}", _row_by_row, p, q).parts)
    x, y, total = frozen(b, x), frozen(b, y), literal(b, x.bits, 0)
    for index in range(x.bits):
        total = xor(b, total, _row(b, x, y, index))
    return total
