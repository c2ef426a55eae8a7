"""Reductions of a vector to one lane."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce

from legalize.ir.builder import Builder
from legalize.ir.instructions import BINARY_OPCODES, Call
from legalize.ir.types import VectorType, lane_count, vector_type
from legalize.ir.values import Value

from .. import bits
from ..builder import Int, LaneFlags, Lowered, RuleBuilder
from ..forms import from_bits, frozen_parts, lanes, to_bits
from ..integers.bitcounts import ctpop
from ..integers.comparisons import compare_with
from ..integers.rules import scalar
from ..restride import repeated
from . import elementwise

#: Each reduction, and the opcode or intrinsic that combines two of its lanes.
REDUCTIONS = {
    **{
        "vector.reduce." + name: name
        for name in "add mul and or xor umin umax smin smax fadd fmul".split()
    },
    "vector.reduce.fmin": "minnum",
    "vector.reduce.fmax": "maxnum",
    "vector.reduce.fminimum": "minimum",
    "vector.reduce.fmaximum": "maximum",
}


def combine(b: Builder, name: str, x: Value, y: Value) -> Value:
    """One step of a reduction, on legal types."""
    return b.binary(name, x, y) if name in BINARY_OPCODES else b.intrinsic(name, x.type, x, y)


def reduce_lanes(b: Builder, call: Call) -> Value:
    """A reduction of legal lanes, one at a time and in order."""
    *start, vector = call.arguments
    given = [b.extract_element(vector, at) for at in range(lane_count(vector.type))]
    return reduce(partial(combine, b, REDUCTIONS[call.operation]), start + given)


def reduce_flags(b: RuleBuilder, name: str, mask: LaneFlags) -> Value:
    """On booleans each reduction asks for all, for any, or for an odd number."""
    width, flags = mask
    if name in ("add", "xor"):
        return bits.resize(b, ctpop(b, flags), 1).top
    if name in ("or", "umax", "smin"):
        return compare_with(b, "ne", flags, 0)
    return compare_with(b, "eq", flags, repeated(1 << width - 1, width, flags.bits // width))


def _sum_by_multiplying(b: RuleBuilder, whole: Int, width: int) -> Int | None:
    """Add neighbours into fields of twice the width; a product then has the sum of all fields in
    its top one. None if a partial sum could outgrow its field, or the lanes one word."""
    count = whole.bits // width
    fields = (count + 1) // 2
    if whole.is_wide or not 4 <= count <= 1 << width:
        return None
    word, full = bits.frozen(b, whole).top, (1 << width) - 1
    even = b.and_(word, repeated(full, 2 * width, fields))
    odd = b.and_(b.lshr(word, width), repeated(full, 2 * width, count // 2))
    sums = b.mul(b.add(even, odd), repeated(1, 2 * width, fields))
    return bits.read_bits(b, whole.with_top(sums), 2 * width * (fields - 1), width)


def reduce_packed(b: RuleBuilder, name: str, vector: Lowered) -> Lowered:
    """Fold the upper half onto the lower for as long as whole words pay, then go lane by lane."""
    ty, width, leftovers = vector.type.scalar, vector.type.scalar.bits, []
    least = 2 if name in ("and", "or", "xor") else 8 if name == "mul" else 4
    while (count := lane_count(vector.type)) >= least:
        whole, half = bits.frozen(b, to_bits(b, vector)), vector_type(count // 2, ty)
        if name == "add" and (total := _sum_by_multiplying(b, whole, width)):
            vector = Lowered(vector_type(1, ty), total.parts)
            break
        if count % 2:
            leftovers.append(from_bits(b, bits.read_bits(b, whole, 2 * half.bits, width), ty))
        halves = [
            from_bits(b, bits.read_bits(b, whole, at, half.bits), half) for at in (0, half.bits)
        ]
        vector = elementwise.vector(b, name, (), halves, half)
    rest = lanes(b, frozen_parts(b, vector)) + leftovers
    return reduce(lambda x, y: scalar(b, name, (), (x, y), ty), rest)


def reduce_chunks(b: RuleBuilder, call: Call, name: str, operands: Sequence[Lowered]) -> Value:
    """Reduce each chunk, in order, so that a strict floating-point sum keeps its rounding."""
    *start, vector = operands
    total = start[0].parts[0] if start else None
    ty = vector.type.scalar
    for part in vector.parts:
        if isinstance(part.type, VectorType):
            part = elementwise.repeat(b, call, ty, [total, part] if start and total else [part])
            total = None if start else total
        total = part if total is None else combine(b, name, total, part)
    assert total
    return total
