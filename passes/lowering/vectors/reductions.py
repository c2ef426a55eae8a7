"""Reductions of a vector to one lane."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce

from legalize.ir.builder import Builder
from legalize.ir.instructions import BINARY_OPCODES, Call
from legalize.ir.types import VectorType, lane_count, vector_type
from legalize.ir.values import Value

from .. import bits
from ..builder import Lowered, RuleBuilder
from ..forms import from_bits, frozen_parts, lanes, to_bits
from ..integers.rules import scalar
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


def reduce_packed(b: RuleBuilder, name: str, vector: Lowered) -> Lowered:
    """Fold the upper half onto the lower for as long as whole words pay, then go lane by lane."""
    ty, width, leftovers = vector.type.scalar, vector.type.scalar.bits, []
    least = 2 if name in ("and", "or", "xor") else 8 if name == "mul" else 4
    while (count := lane_count(vector.type)) >= least:
        whole, half = bits.frozen(b, to_bits(b, vector)), vector_type(count // 2, ty)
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
