"""Operations that treat each lane alike: the scalar rules, and the adapters that lift them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from legalize.ir.instructions import Call, Flags, Instruction
from legalize.ir.types import (
    I32,
    StructType,
    Type,
    VectorType,
    lane_count,
    shaped_like,
    struct_type,
)
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError

from .. import bits
from ..builder import Int, Lowered, RuleBuilder
from ..forms import (
    from_bits,
    from_lanes,
    from_members,
    frozen_parts,
    lanes,
    members,
    single,
    to_bits,
)
from ..integers import arithmetic, bitcounts, division, overflow
from ..integers.comparisons import clamp, compare, extremum, three_way
from ..integers.floats import float_to_int, int_to_float
from ..integers.funnel import funnel_shift
from ..integers.shifts import carryless_mul, shift
from .packed import MASK_LOGIC, mask_logic, whole_word

ScalarRule = Callable[[Sequence[Lowered], Type], Lowered]
_SIGNS = (("u", False), ("s", True))
_EITHER_SIGN: dict[str, Callable[..., Int]] = {
    "div": division.quotient,
    "rem": division.remainder,
    "add.sat": overflow.saturating_add,
    "sub.sat": overflow.saturating_sub,
    "shl.sat": overflow.saturating_shl,
    "mul.fix": partial(overflow.fixed_mul, saturate=False),
    "div.fix": partial(overflow.fixed_div, saturate=False),
    "mul.fix.sat": partial(overflow.fixed_mul, saturate=True),
    "div.fix.sat": partial(overflow.fixed_div, saturate=True),
}

#: Rules from integers to an integer of the first operand's width.
INTEGER_RULES: dict[str, Callable[..., Int]] = {
    "add": arithmetic.add,
    "sub": arithmetic.sub,
    "mul": arithmetic.mul,
    "clmul": carryless_mul,
    "abs": arithmetic.abs_,
    "and": bits.and_,
    "or": bits.or_,
    "xor": bits.xor,
    "ctlz": bitcounts.ctlz,
    "cttz": bitcounts.cttz,
    "ctpop": bitcounts.ctpop,
    "bswap": bitcounts.bswap,
    "bitreverse": bitcounts.bitreverse,
    "fshl": partial(funnel_shift, leftward=True),
    "fshr": partial(funnel_shift, leftward=False),
    **{name: partial(shift, opcode=name) for name in ("shl", "lshr", "ashr")},
    **{name: partial(extremum, name=name) for name in ("umin", "umax", "smin", "smax")},
    **{
        sign + name: partial(rule, signed=signed)
        for sign, signed in _SIGNS
        for name, rule in _EITHER_SIGN.items()
    },
}
CHECKED_RULES: dict[str, Callable[..., tuple[Int, Value]]] = {
    f"{sign}{name}.with.overflow": partial(rule, signed=signed)
    for sign, signed in _SIGNS
    for name, rule in (
        ("add", overflow.checked_add),
        ("sub", overflow.checked_sub),
        ("mul", overflow.checked_mul),
    )
}
_WRAPPING = ("add", "sub", "mul")
_FLOAT_TO_INT = ("fptoui", "fptosi", "fptoui.sat", "fptosi.sat")
_ROUNDING = {"lround": "round", "llround": "round", "lrint": "rint", "llrint": "rint"}
#: Every intrinsic that works lane by lane.
INTRINSICS = frozenset(
    "ucmp scmp sqrt powi sin cos tan asin acos atan atan2 sinh cosh tanh sincos sincospi modf pow "
    "exp exp2 exp10 ldexp frexp log log10 log2 fma fmuladd fabs minnum maxnum minimum maximum "
    "minimumnum maximumnum copysign floor ceil trunc rint nearbyint round roundeven canonicalize "
    "is.fpclass arithmetic.fence ptrmask".split()
).union(INTEGER_RULES, CHECKED_RULES, _FLOAT_TO_INT, _ROUNDING)


def _conversion(b: RuleBuilder, name: str, operands: Sequence[Lowered], ty: Type) -> Lowered:
    """The scalar operations whose result and operands differ in type."""
    x = operands[0]
    if name in ("trunc", "zext", "sext"):
        return from_bits(b, bits.resize(b, to_bits(b, x), ty.bits, signed=name == "sext"), ty)
    if name in ("ucmp", "scmp"):
        order = three_way(b, to_bits(b, x), to_bits(b, operands[1]), signed=name == "scmp")
        return from_bits(b, bits.resize(b, order, ty.bits, signed=True), ty)
    if name in ("uitofp", "sitofp"):
        return single(int_to_float(b, to_bits(b, x), ty, signed=name == "sitofp"))
    if name in _ROUNDING:
        x, name = single(b.intrinsic(_ROUNDING[name], x.type, *x.parts)), "fptosi.sat"
    if name in _FLOAT_TO_INT:
        return from_bits(b, float_to_int(b, x.parts[0], ty.bits, "si" in name, "sat" in name), ty)
    if name in ("powi", "ldexp"):
        power = to_bits(b, operands[1])
        if power.bits > 32 and name == "powi":
            raise UnsupportedError("llvm.powi takes an exponent of at most 32 bits")
        power = clamp(b, power, 32, signed=True) if power.bits > 32 else power
        exponent = from_bits(b, bits.resize(b, power, 32, signed=True), I32)
        return single(b.intrinsic(name, ty, *x.parts, *exponent.parts))
    if name == "frexp":
        fraction, exponent = members(
            b, single(b.intrinsic(name, struct_type([x.type, I32]), *x.parts))
        )
        resized = bits.resize(b, to_bits(b, exponent), ty.members[1].bits, signed=True)
        return from_members(b, ty, [fraction, from_bits(b, resized, ty.members[1])])
    raise UnsupportedError(
        f"there is no rule for {name} on these types", hint="use a legal type for this operation"
    )


def scalar(
    b: RuleBuilder, name: str, flags: Flags, operands: Sequence[Lowered], ty: Type
) -> Lowered:
    if rule := INTEGER_RULES.get(name):
        ints = [to_bits(b, x) for x in operands]
        exact = arithmetic.without_wrapping(b, name, flags, *ints) if name in _WRAPPING else None
        return from_bits(b, exact or rule(b, *ints), ty)
    if name == "icmp":
        return single(compare(b, flags[-1], *[to_bits(b, x) for x in operands]))
    if name == "select":
        condition, x, y = operands
        return from_bits(b, bits.select(b, condition.parts[0], to_bits(b, x), to_bits(b, y)), ty)
    if checked := CHECKED_RULES.get(name):
        result, overflowed = checked(b, *[to_bits(b, x) for x in operands])
        return from_members(b, ty, [from_bits(b, result, ty.members[0]), single(overflowed)])
    return _conversion(b, name, operands, ty)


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
    twin.metadata = instruction.attachments(only=("fpmath",))
    return b.append(twin)


def apply(b: RuleBuilder, instruction: Instruction, operands: Sequence[Lowered]) -> Lowered:
    name, ty = instruction.operation, instruction.type
    if not isinstance(operands[0].type, VectorType):
        return scalar(b, name, instruction.flags, operands, ty)
    if name in MASK_LOGIC and (combined := mask_logic(b, name, *operands)):
        return combined
    types = (*(x.type for x in operands), *(ty.members if isinstance(ty, StructType) else (ty,)))
    if not any(map(b.target.is_dense, types)):
        return _chunkwise(b, instruction, operands)
    return vector(b, name, instruction.flags[-1:] if name == "icmp" else (), operands, ty)


def vector(
    b: RuleBuilder, name: str, flags: Flags, operands: Sequence[Lowered], ty: Type
) -> Lowered:
    result = whole_word(b, name, flags, operands, ty)
    return result or lanewise(b, partial(scalar, b, name, flags), operands, ty)
