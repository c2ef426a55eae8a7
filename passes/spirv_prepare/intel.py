"""Booleans, bytes and lanes on which Intel's compilers fail.

IGC's InstCombine, from LLVM 14, takes `or (zext a), (zext a)` for the reversal of one bit, and its
code generator then crashes on `llvm.bitreverse.i1`. IGC reads every `or` of booleans in that form.
Two operands may turn out the same only once it has inlined and folded, so no such `or` is safe.
"""

from __future__ import annotations

from legalize.ir.instructions import Instruction
from legalize.ir.types import (
    I1,
    I8,
    I32,
    VectorType,
    lane_count,
    shaped_like,
    vector_type,
)
from legalize.ir.values import ConstantInt, Value, elements_of, splat_constant

from .table import OCLOC, RUNTIME, Device, DeviceBuilder, Table

table = Table()


def _boolean_under(cast: str, x: Value) -> Value | None:
    if isinstance(x, Instruction) and x.opcode == cast and x.operands[0].type.scalar is I1:
        return x.operands[0]
    return None


def _of_widened_booleans(device: Device, i: Instruction) -> bool:
    return all(_boolean_under("zext", x) for x in i.operands)


def _orders_booleans(device: Device, i: Instruction) -> bool:
    return i.operands[0].type is I1 and i.flags[-1] in ("ule", "uge", "sle", "sge")


@table.lowers("or", when=lambda device, i: i.type.scalar is I1, needed_by=OCLOC)
def boolean_or_as_select(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc crashes on `or` of two booleans that it finds to be the same."""
    x, y = i.operands
    return b.select(x, splat_constant(i.type, 1), y)


@table.lowers("or", when=_of_widened_booleans, needed_by=OCLOC)
def or_before_widening(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc crashes likewise on `or` of widened booleans, as C makes of two comparisons."""
    x, y = (_boolean_under("zext", operand) for operand in i.operands)
    assert x and y
    return b.zext(b.or_(x, y), i.type)


def _is_uniform_constant(x: Value) -> bool:
    return len({lane.ref for lane in elements_of(x) or ()}) == 1


def _may_fill_some_lanes(device: Device, i: Instruction) -> bool:
    """The runtime finds constants that we cannot see, through memory, loops and calls."""
    is_vector = device.context.is_final and isinstance(i.type, VectorType)
    return is_vector and not any(map(_is_uniform_constant, i.operands))


@table.lowers("or", when=_may_fill_some_lanes, needed_by=RUNTIME)
def or_lane_by_lane(b: DeviceBuilder, i: Instruction) -> Value:
    """Where one operand's lane is all ones, Intel's CPU runtime can lose the result's, as LLVM
    did before llvm/llvm-project#215538. The fault is the optimizer's, so a GPU may share it."""
    lanes = range(lane_count(i.type))
    return b.vector([b.or_(*(b.extract_element(x, at) for x in i.operands)) for at in lanes])


@table.lowers("icmp", when=_orders_booleans, needed_by=OCLOC)
def order_booleans_as_bytes(b: DeviceBuilder, i: Instruction) -> Value:
    """The same crash, since the back end makes an `or` of these comparisons."""
    x, y = (b.sext(operand, I8) for operand in i.operands)
    return b.icmp(i.flags[-1], x, y)


def _of_a_signed_boolean(device: Device, i: Instruction) -> bool:
    return _boolean_under("sext", i.inputs[0]) is not None


@table.lowers("abs", when=_of_a_signed_boolean, needed_by=OCLOC)
def magnitude_of_a_boolean(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc narrows it to `llvm.abs.i1`, and crashes on that too."""
    boolean = _boolean_under("sext", i.inputs[0])
    assert boolean
    return b.zext(boolean, i.type)


def _picks_a_narrow_lane(device: Device, i: Instruction) -> bool:
    return i.type in (I1, I8) and not isinstance(i.operands[1], ConstantInt)


@table.lowers("extractelement", when=_picks_a_narrow_lane, needed_by=OCLOC)
def shift_the_lane_out_of_a_word(b: DeviceBuilder, i: Instruction) -> Value:
    """For pvc, ocloc often fails on a byte lane that is chosen at run time. It would undo a mere
    widening of the lanes."""
    vector, count = i.operands[0], lane_count(i.operands[0].type)
    index = b.resize(b.freeze(i.operands[1]), I32)
    if count < 4:
        vector = b.shuffle(vector, vector, [min(at, count - 1) for at in range(4)])
    lanes = b.resize(b.freeze(vector), shaped_like(vector.type, I8))
    if count <= 4:
        word = b.bitcast(lanes, I32)
    else:
        word = b.extract_element(b.bitcast(lanes, vector_type(count // 4, I32)), b.lshr(index, 2))
    return b.trunc(b.lshr(word, b.shl(b.and_(index, 3), 3)), i.type)
