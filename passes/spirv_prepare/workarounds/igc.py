"""Booleans, bytes and lanes on which Intel's GPU compiler fails.

IGC's InstCombine, from LLVM 14, takes `or (zext a), (zext a)` for the reversal of one bit, and its
code generator then crashes on `llvm.bitreverse.i1`. IGC reads every `or` of booleans in that form.
Two operands may turn out the same only once it has inlined and folded, so no such `or` is safe.
"""

from __future__ import annotations

from legalize.ir.instructions import Access, Call, Instruction
from legalize.ir.types import (
    I1,
    I8,
    I32,
    VOID,
    VectorType,
    is_mask,
    lane_count,
    shaped_like,
    vector_type,
)
from legalize.ir.values import ConstantInt, Value, splat_constant
from legalize.target.profile import IGC

from ...lowering.floats import for_each_lane
from ...lowering.forms import lanes, single
from ...lowering.vectors.elementwise import repeat
from ..table import Device, DeviceBuilder, Table

table = Table()


def _boolean_under(cast: str, x: Value) -> Value | None:
    if isinstance(x, Instruction) and x.opcode == cast and x.operands[0].type.scalar is I1:
        return x.operands[0]
    return None


def _of_widened_booleans(device: Device, i: Instruction) -> bool:
    return all(_boolean_under("zext", x) for x in i.operands)


def _orders_booleans(device: Device, i: Instruction) -> bool:
    return i.operands[0].type is I1 and i.flags[-1] in ("ule", "uge", "sle", "sge")


@table.lowers("or", when=lambda device, i: i.type.scalar is I1, needed_by=IGC)
def boolean_or_as_select(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc crashes on `or` of two booleans that it finds to be the same."""
    x, y = i.operands
    return b.select(x, splat_constant(i.type, 1), y)


@table.lowers("or", when=_of_widened_booleans, needed_by=IGC)
def or_before_widening(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc can crash on `or` of widened booleans, which C makes of two comparisons."""
    x, y = (_boolean_under("zext", operand) for operand in i.operands)
    assert x and y
    return b.zext(b.or_(x, y), i.type)


@table.lowers("icmp", when=_orders_booleans, needed_by=IGC)
def order_booleans_as_bytes(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end makes an `or` of booleans of these comparisons, on which ocloc can crash."""
    x, y = (b.sext(operand, I8) for operand in i.operands)
    return b.icmp(i.flags[-1], x, y)


def _of_a_signed_boolean(device: Device, i: Instruction) -> bool:
    return _boolean_under("sext", i.inputs[0]) is not None


@table.lowers("abs", when=_of_a_signed_boolean, needed_by=IGC)
def magnitude_of_a_boolean(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc narrows it to `llvm.abs.i1`, and crashes on that."""
    boolean = _boolean_under("sext", i.inputs[0])
    assert boolean
    return b.zext(boolean, i.type)


def _picks_a_narrow_lane(device: Device, i: Instruction) -> bool:
    return i.type in (I1, I8) and not isinstance(i.operands[1], ConstantInt)


@table.lowers("extractelement", when=_picks_a_narrow_lane, needed_by=IGC)
def shift_the_lane_out_of_a_word(b: DeviceBuilder, i: Instruction) -> Value:
    """For pvc, ocloc often fails on a byte lane that is chosen at run time. It would undo a mere
    widening of the lanes."""
    vector, count = i.operands[0], lane_count(i.operands[0].type)
    index = b.resize(b.freeze(i.operands[1]), I32)
    if count < 4:
        vector = b.shuffle(vector, vector, [min(at, count - 1) for at in range(4)])
    octets = b.resize(b.freeze(vector), shaped_like(vector.type, I8))
    if count <= 4:
        word = b.bitcast(octets, I32)
    else:
        word = b.extract_element(b.bitcast(octets, vector_type(count // 4, I32)), b.lshr(index, 2))
    return b.trunc(b.lshr(word, b.shl(b.and_(index, 3), 3)), i.type)


@table.lowers("xor", when=lambda device, i: is_mask(i.type), needed_by=IGC)
def mask_xor_as_comparison(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc fails on `xor` of masks."""
    x, y = (b.zext(mask, shaped_like(i.type, I8)) for mask in i.operands)
    return b.icmp("ne", x, y)


@table.lowers("is.fpclass", when=lambda device, i: is_mask(i.type), needed_by=IGC)
def classify_each_lane(b: DeviceBuilder, i: Call) -> Value:
    """The back end's expansion has a `xor` of masks, on which ocloc fails."""
    return for_each_lane(b, i, lambda b, ty, x, classes: repeat(b, i, ty, [x, classes]))


def _is_long_and_misaligned(device: Device, i: Access) -> bool:
    ty = i.accessed
    return isinstance(ty, VectorType) and ty.count >= 8 and ty.scalar.bits == 64 > i.align * 8


@table.lowers("store", when=_is_long_and_misaligned, needed_by=IGC)
def store_each_lane(b: DeviceBuilder, i: Access) -> None:
    """ocloc crashes on it in a function that is not inlined."""
    vector, pointer = i.operands
    for at, lane in enumerate(lanes(b, single(vector))):
        b.append(Access(VOID, [*lane.parts, b.offset(pointer, 8 * at)], i.align, i.flags))
