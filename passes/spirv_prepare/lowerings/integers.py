"""Integer operations that the back end or Intel's compiler gets wrong."""

from __future__ import annotations

from functools import partial

from legalize.ir.instructions import Cast, Instruction, Phi
from legalize.ir.types import VectorType
from legalize.ir.values import Constant, Undefined, Value, constant, elements_of
from legalize.target.profile import BACK_END

from ...lowering.forms import single
from ...lowering.integers.rules import CHECKED_RULES, scalar
from ...lowering.vectors import elementwise
from ..reshaping.variables import zero_filled
from ..table import Device, DeviceBuilder, Table

table = Table()

_FIXED_POINT = [f"{s}{op}.fix{sat}" for s in "us" for op in ("mul", "div") for sat in ("", ".sat")]


@table.lowers(
    *CHECKED_RULES, "bitreverse", "clmul", "ushl.sat", "sshl.sat", *_FIXED_POINT, needed_by=BACK_END
)
def expand_intrinsic(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on most of these, and Intel's compilers fail on what it makes of the
    rest. The legalizer's rules work at legal widths too."""
    operands = list(map(single, i.inputs))
    rule = partial(scalar, b, i.operation, ())
    if isinstance(operands[0].type, VectorType):
        return elementwise.lanewise(b, rule, operands, i.type).parts[0]
    return rule(operands, i.type).parts[0]


@table.lowers(
    "fshl", "fshr", when=lambda device, i: i.type.scalar.bits.bit_count() == 1, needed_by=BACK_END
)
def funnel_shift_in_two_steps(b: DeviceBuilder, i: Instruction) -> Value:
    """For an amount of zero the back end shifts by the whole width, which is undefined."""
    (high, low, amount), most = i.inputs, i.type.scalar.bits - 1
    amount = b.and_(b.freeze(amount), most)
    rest = b.xor(amount, most)
    if i.operation == "fshl":
        return b.or_(b.shl(high, amount), b.lshr(b.lshr(low, 1), rest))
    return b.or_(b.lshr(low, amount), b.shl(b.shl(high, 1), rest))


def _follows_trunc(device: Device, i: Instruction) -> bool:
    source = i.operands[0]
    return isinstance(source, Cast) and source.opcode == "trunc"


@table.lowers("zext", when=_follows_trunc, needed_by=BACK_END)
def mask_instead_of_zext(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end merges the two casts into SPIR-V that mixes widths. The builder masks."""
    return b.zext(i.operands[0], i.type)


def _overshifts_a_constant(device: Device, i: Instruction) -> bool:
    amounts = elements_of(i.operands[1]) or i.operands[1:]
    return any(isinstance(x, Constant) and x.ones >= i.type.scalar.bits for x in amounts)


@table.lowers("shl", "lshr", "ashr", when=_overshifts_a_constant, needed_by=BACK_END)
def shift_within_the_width(b: DeviceBuilder, i: Instruction) -> Value:
    """The result is poison, but the back end folds the shift and dies on what it gets."""
    (x, amount), most = i.operands, i.type.scalar.bits - 1
    amounts = [constant(a.type, min(a.ones, most)) for a in elements_of(amount) or [amount]]
    return b.binary(i.opcode, x, b.vector(amounts) if len(amounts) > 1 else amounts[0])


@table.lowers("bitcast", when=lambda device, i: i.type is i.operands[0].type, needed_by=BACK_END)
def drop_idle_bitcast(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end sees through it, so it could hide a `zext` of a `trunc` from us."""
    return i.operands[0]


def _has_undefined_lane(value: Value) -> bool:
    return any(isinstance(lane, Undefined) for lane in elements_of(value) or [value])


def _freezes_undefined(device: Device, i: Instruction) -> bool:
    value = i.operands[0]
    sources = value.operands if isinstance(value, Phi) else [value]
    return any(map(_has_undefined_lane, sources))


@table.lowers("freeze", when=_freezes_undefined, needed_by=BACK_END)
def zero_instead_of_frozen_poison(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end drops every `freeze`, so two uses of a frozen `undef` may disagree."""
    value = i.operands[0]
    if isinstance(value, Phi):
        value.operands = list(map(zero_filled, value.operands))
    return b.freeze(zero_filled(value))
