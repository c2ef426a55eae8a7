"""Lifts the scalar rules to vectors, for the operations that treat each lane alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from legalize.ir.instructions import Call, Flags, Instruction
from legalize.ir.types import (
    StructType,
    Type,
    VectorType,
    lane_count,
    shaped_like,
    struct_type,
)
from legalize.ir.values import Value

from .. import promises
from ..bits import MASK_LOGIC
from ..builder import Lowered, RuleBuilder
from ..forms import (
    from_lanes,
    from_members,
    frozen_parts,
    lanes,
    members,
    single,
)
from ..integers.rules import SCALAR_RULES, scalar
from ..promises import Change

ScalarRule = Callable[[Sequence[Lowered], Type], Lowered]

#: Every intrinsic that works lane by lane.
INTRINSICS = frozenset(
    "sqrt sin cos tan asin acos atan atan2 sinh cosh tanh sincos sincospi modf pow "
    "exp exp2 exp10 log log10 log2 fma fmuladd fabs minnum maxnum minimum maximum "
    "minimumnum maximumnum copysign floor ceil trunc rint nearbyint round roundeven canonicalize "
    "is.fpclass arithmetic.fence".split()
).union(SCALAR_RULES)
CONSTRAINED_INTRINSICS = [
    "experimental.constrained." + name
    for name in (
        "fadd fsub fmul fdiv frem fma fmuladd fptoui fptosi uitofp sitofp fptrunc fpext fcmp fcmps "
        "sqrt pow powi ldexp sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log10 "
        "log2 rint lrint llrint nearbyint maxnum minnum maximum minimum ceil floor round roundeven "
        "lround llround trunc"
    ).split()
]


def lanewise(b: RuleBuilder, rule: ScalarRule, operands: Sequence[Lowered], ty: Type) -> Lowered:
    """Lift a scalar rule to vectors. The result may be a struct of them."""
    outputs = ty.members if isinstance(ty, StructType) else (ty,)
    count = lane_count(outputs[0])
    # One freeze of a word serves all its lanes, which then need none before they are merged.
    columns = [
        lanes(b, frozen_parts(b, x)) if isinstance(x.type, VectorType) else [x] * count
        for x in operands
    ]
    if not isinstance(ty, StructType):
        return from_lanes(b, ty, [rule(row, ty.scalar) for row in zip(*columns, strict=True)])
    lane_type = struct_type(output.scalar for output in outputs)
    rows = [members(b, rule(row, lane_type)) for row in zip(*columns, strict=True)]
    results = map(partial(from_lanes, b), outputs, zip(*rows, strict=True))
    return from_members(b, ty, list(results))


def _chunkwise(b: RuleBuilder, instruction: Instruction, operands: Sequence[Lowered]) -> Lowered:
    """Only the lane count is illegal: repeat the instruction on each legal chunk."""
    ty = instruction.type
    outputs = ty.members if isinstance(ty, StructType) else (ty,)
    columns: list[list[Value]] = [[] for _ in outputs]
    for at, shape in enumerate(b.target.plan(outputs[0]).parts):
        values = [x.parts[at] if isinstance(x.type, VectorType) else x.parts[0] for x in operands]
        if isinstance(ty, StructType):
            chunk_type = struct_type(shaped_like(shape, output.scalar) for output in outputs)
            results = members(b, single(repeat(b, instruction, chunk_type, values)))
        else:
            results = [single(repeat(b, instruction, shaped_like(shape, ty.scalar), values))]
        for column, result in zip(columns, results, strict=True):
            column += result.parts
    return Lowered(ty, tuple(part for column in columns for part in column))


def repeat(b: RuleBuilder, instruction: Instruction, ty: Type, values: Sequence[Value]) -> Value:
    """The same instruction or intrinsic, with its flags, on other operands."""
    twin: Instruction
    if isinstance(instruction, Call):
        twin = instruction.overloaded(ty, values)
    else:
        twin = instruction.remade(ty, values)
    twin.metadata = promises.metadata(instruction, Change(instruction.type, ty))
    return b.append(twin)


def apply(b: RuleBuilder, instruction: Instruction, operands: Sequence[Lowered]) -> Lowered:
    name, ty = instruction.operation, instruction.type
    if not isinstance(operands[0].type, VectorType):
        return scalar(b, name, instruction.flags, operands, ty)
    if name in MASK_LOGIC and operands[0] in b.mask_flags:
        from .packed import mask_logic

        if combined := mask_logic(b, name, *operands):
            return combined
    types = (*(x.type for x in operands), *(ty.members if isinstance(ty, StructType) else (ty,)))
    if any(map(b.target.is_dense, types)):
        return vector(b, name, instruction.flags[-1:] if name == "icmp" else (), operands, ty)
    if len({len(b.target.plan(t).parts) for t in types if isinstance(t, VectorType)}) == 1:
        return _chunkwise(b, instruction, operands)
    return lanewise(b, partial(_repeat_on_lanes, b, instruction), operands, ty)


def _repeat_on_lanes(
    b: RuleBuilder, instruction: Instruction, row: Sequence[Lowered], ty: Type
) -> Lowered:
    """Where pointers are held lane by lane, and the other operands in chunks."""
    return single(repeat(b, instruction, ty, [x.parts[0] for x in row]))


def vector(
    b: RuleBuilder, name: str, flags: Flags, operands: Sequence[Lowered], ty: Type
) -> Lowered:
    from .packed import whole_word  # start-up counts

    result = whole_word(b, name, flags, operands, ty)
    return result or lanewise(b, partial(scalar, b, name, flags), operands, ty)
