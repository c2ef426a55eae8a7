"""Operations on constants, which the back end folds and then dies on."""

from __future__ import annotations

from collections.abc import Callable

from legalize.ir.instructions import Instruction
from legalize.ir.types import (
    I32,
)
from legalize.ir.values import Constant, ConstantInt, Value, constant, elements_of
from legalize.target.profile import BACK_END

from ..table import Device, DeviceBuilder, Table

table = Table()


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
    "umin": lambda x, y: min(x.value, y.value),
    "umax": lambda x, y: max(x.value, y.value),
    "smin": lambda x, y: min(x.signed, y.signed),
    "smax": lambda x, y: max(x.signed, y.signed),
}


def _constant_lanes(x: Value) -> list[ConstantInt]:
    """Empty unless every lane is a known number."""
    lanes = elements_of(x) or [x]
    known = [lane for lane in lanes if isinstance(lane, ConstantInt)]
    return known if len(known) == len(lanes) else []


def _of_two_constants(device: Device, i: Instruction) -> bool:
    if not isinstance(i.operands[-1], Constant) or i.type.scalar is not I32:
        return False
    if not all(map(_constant_lanes, i.inputs)):
        return False
    divides = i.opcode.endswith(("div", "rem"))
    return not divides or all(lane.value for lane in _constant_lanes(i.operands[1]))


@table.lowers(*_FOLDS, when=_of_two_constants, needed_by=BACK_END)
def fold_constants(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end would fold it, and dies if the result equals a member index used earlier."""
    lanes = [constant(I32, n) for n in map(_FOLDS[i.operation], *map(_constant_lanes, i.inputs))]
    return b.vector(lanes) if lanes[1:] else lanes[0]


def _counts_in_a_constant(device: Device, i: Instruction) -> bool:
    return i.type.scalar is I32 and bool(_constant_lanes(i.inputs[0]))


@table.lowers("ctlz", "cttz", when=_counts_in_a_constant, needed_by=BACK_END)
def count_constant_zeros(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end would fold the count, and dies if it equals a member index used earlier."""
    numbers = [lane.value for lane in _constant_lanes(i.inputs[0])]
    if i.operation == "ctlz":
        lanes = [constant(I32, 32 - n.bit_length()) for n in numbers]
    else:
        lanes = [constant(I32, (n & -n).bit_length() - 1 if n else 32) for n in numbers]
    return b.vector(lanes) if lanes[1:] else lanes[0]
