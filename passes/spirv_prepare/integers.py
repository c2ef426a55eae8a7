"""Integer operations that the back end or Intel's compiler gets wrong."""

from __future__ import annotations

from functools import partial

from legalize.ir.instructions import Cast, Instruction, Phi
from legalize.ir.types import VectorType, is_aggregate
from legalize.ir.values import Constant, Undefined, Value, zero
from legalize.passes.lowering.forms import single
from legalize.passes.lowering.vectors import elementwise

from .preparer import Preparer, Shared, inputs, workaround

_FIXED_POINT = [f"{s}{op}.fix{sat}" for s in "us" for op in ("mul", "div") for sat in ("", ".sat")]


@workaround([*elementwise.CHECKED_RULES, "bitreverse", "ushl.sat", "sshl.sat", *_FIXED_POINT])
def expand_intrinsic(p: Preparer, i: Instruction) -> Value:
    """The back end dies on most of these, and Intel's compilers fail on what it makes of the
    rest. The legalizer's rules work at legal widths too."""
    operands = list(map(single, inputs(i)))
    rule = partial(elementwise.scalar, p.b, i.operation, ())
    if isinstance(operands[0].type, VectorType):
        return elementwise.lanewise(p.b, rule, operands, i.type).parts[0]
    return rule(operands, i.type).parts[0]


@workaround(["fshl", "fshr"], lambda shared, i: i.type.scalar.bits.bit_count() == 1)
def funnel_shift_in_two_steps(p: Preparer, i: Instruction) -> Value:
    """For an amount of zero the back end shifts by the whole width, which is undefined."""
    b, (high, low, amount), most = p.b, inputs(i), i.type.scalar.bits - 1
    amount = b.and_(b.freeze(amount), most)
    rest = b.xor(amount, most)
    if i.operation == "fshl":
        return b.or_(b.shl(high, amount), b.lshr(b.lshr(low, 1), rest))
    return b.or_(b.lshr(low, amount), b.shl(b.shl(high, 1), rest))


def _follows_trunc(shared: Shared, i: Instruction) -> bool:
    source = i.operands[0]
    return isinstance(source, Cast) and source.opcode == "trunc"


@workaround(["zext"], _follows_trunc)
def mask_instead_of_zext(p: Preparer, i: Instruction) -> Value:
    """The back end merges the two casts into SPIR-V that mixes widths. The builder masks."""
    return p.b.zext(i.operands[0], i.type)


@workaround(["bitcast"], lambda shared, i: i.type is i.operands[0].type)
def drop_idle_bitcast(p: Preparer, i: Instruction) -> Value:
    """The back end sees through it, so it could hide a `zext` of a `trunc` from us."""
    return i.operands[0]


def _freezes_undefined(shared: Shared, i: Instruction) -> bool:
    value = i.operands[0]
    sources = value.operands if isinstance(value, Phi) else [value]
    return not is_aggregate(i.type) and any(
        isinstance(x, Constant) and not x.defined for x in sources
    )


@workaround(["freeze"], _freezes_undefined)
def zero_instead_of_frozen_poison(p: Preparer, i: Instruction) -> Value:
    """The back end drops every `freeze`, so two uses of a frozen `undef` may disagree."""
    value = i.operands[0]
    if isinstance(value, Phi):
        value.operands = [zero(x.type) if isinstance(x, Undefined) else x for x in value.operands]
    return p.b.freeze(value)
