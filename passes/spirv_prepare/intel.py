"""Faults that random kernels bring out, most of them in Intel's compilers.

IGC's InstCombine, from LLVM 14, takes `or (zext a), (zext a)` for the reversal of one bit, and its
code generator then crashes on `llvm.bitreverse.i1`. IGC reads every `or` of booleans in that form.
Two operands may turn out the same only once it has inlined and folded, so no such `or` is safe.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from legalize.ir.instructions import Access, Instruction, MemberAccess
from legalize.ir.types import (
    I1,
    I8,
    I32,
    VOID,
    ArrayType,
    StructType,
    lane_count,
    member_types,
    shaped_like,
    vector_type,
)
from legalize.ir.values import ConstantInt, Value, constant, elements_of, splat_constant

from .aggregates import leaves
from .table import OCLOC, Device, DeviceBuilder, Table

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


def _quotient(x: ConstantInt, y: ConstantInt) -> int:
    size = abs(x.signed) // abs(y.signed)
    return size if (x.signed < 0) == (y.signed < 0) else -size


_FOLDS: dict[str, Callable[[ConstantInt, ConstantInt], int]] = {
    "add": lambda x, y: x.value + y.value,
    "sub": lambda x, y: x.value - y.value,
    "mul": lambda x, y: x.value * y.value,
    "and": lambda x, y: x.value & y.value,
    "or": lambda x, y: x.value | y.value,
    "xor": lambda x, y: x.value ^ y.value,
    "shl": lambda x, y: x.value << y.value % 32,
    "lshr": lambda x, y: x.value >> y.value,
    "ashr": lambda x, y: x.signed >> y.value,
    "udiv": lambda x, y: x.value // y.value,
    "urem": lambda x, y: x.value % y.value,
    "sdiv": _quotient,
    "srem": lambda x, y: x.signed - _quotient(x, y) * y.signed,
}


def _constant_lanes(x: Value) -> list[ConstantInt]:
    """Empty unless every lane is a known number."""
    lanes = elements_of(x) or [x]
    known = [lane for lane in lanes if isinstance(lane, ConstantInt)]
    return known if len(known) == len(lanes) else []


def _of_two_constants(device: Device, i: Instruction) -> bool:
    if i.type.scalar is not I32 or not all(map(_constant_lanes, i.operands)):
        return False
    divides = i.opcode.endswith(("div", "rem"))
    return not divides or all(lane.value for lane in _constant_lanes(i.operands[1]))


@table.lowers(*_FOLDS, when=_of_two_constants)
def fold_constants(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end folds it too, and dies if the result equals a member index used earlier."""
    lanes = [constant(I32, n) for n in map(_FOLDS[i.opcode], *map(_constant_lanes, i.operands))]
    return b.vector(lanes) if lanes[1:] else lanes[0]


def _counts_in_a_constant(device: Device, i: Instruction) -> bool:
    return i.type.scalar is I32 and bool(_constant_lanes(i.inputs[0]))


@table.lowers("ctlz", "cttz", when=_counts_in_a_constant)
def count_constant_zeros(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end folds these as well, with the same end."""
    numbers = [lane.value for lane in _constant_lanes(i.inputs[0])]
    if i.operation == "ctlz":
        lanes = [constant(I32, 32 - n.bit_length()) for n in numbers]
    else:
        lanes = [constant(I32, (n & -n).bit_length() - 1 if n else 32) for n in numbers]
    return b.vector(lanes) if lanes[1:] else lanes[0]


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


def _is_built_array_of_structs(x: Value) -> bool:
    """The back end derives the struct's fields from the operands of whatever came before the last
    `insertvalue`, and for a constant those include a function."""
    ty = x.type
    while isinstance(ty, ArrayType):
        ty = ty.element
    is_built = isinstance(x, Instruction) and x.opcode == "insertvalue"
    return is_built and ty is not x.type and isinstance(ty, StructType)


@table.lowers("store", when=lambda device, i: _is_built_array_of_structs(i.operands[0]))
def store_each_element(b: DeviceBuilder, i: Access) -> None:
    """The back end dies on it, or makes a pointer to a function type."""
    array, pointer = i.operands
    for at, element in enumerate(member_types(array.type)):
        start = at * b.layout.alloc_size(element)
        operands = [b.extract_value(array, at), b.offset(pointer, start)]
        b.append(Access(VOID, operands, math.gcd(i.align, start), i.flags))


@table.lowers("insertvalue", when=lambda device, i: _is_built_array_of_structs(i.operands[1]))
def insert_member_by_member(b: DeviceBuilder, i: MemberAccess) -> Value:
    """The same, for an array that is stored as part of something else."""
    whole, array = i.operands
    for path, _ in leaves(array.type):
        whole = b.insert_value(whole, b.extract_value(array, *path), *i.path, *path)
    return whole
