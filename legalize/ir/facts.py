"""Infers what is known about an instruction's result: its bits, and whether it is defined."""

from __future__ import annotations

from collections.abc import Callable

from .instructions import Call, Instruction
from .types import lane_count
from .values import ConstantAggregate, ConstantInt, Value, has_attribute

#: Opcodes that, without flags, give a defined result for defined operands.
TOTAL_OPCODES = frozenset(
    "add sub mul and or xor udiv urem sdiv srem trunc zext sext bitcast select uitofp sitofp "
    "ptrtoint inttoptr extractvalue insertvalue getelementptr".split()
)
_TOTAL_INTRINSICS = frozenset(
    "smin smax umin umax ctpop bswap bitreverse fshl fshr uadd.sat usub.sat sadd.sat ssub.sat "
    "vector.reduce.or vector.reduce.and vector.reduce.xor vector.reduce.add".split()
)
SHIFTS = ("shl", "lshr", "ashr")


def _up_to(bound: int) -> int:
    """The bits that a number no greater than `bound` may have set."""
    return (1 << bound.bit_length()) - 1


def _below(value: Value, limit: int) -> bool:
    if isinstance(value, ConstantAggregate):
        return all(0 <= lane.ones < limit and lane.defined for lane in value.elements)
    return 0 <= value.ones < limit


def creates_poison(i: Instruction) -> bool:
    """Whether the result can be poison or undef although no operand is."""
    opcode = i.opcode
    if opcode in TOTAL_OPCODES:
        return bool(i.flags)
    if opcode in SHIFTS:
        return bool(i.flags) or not _below(i.operands[1], i.type.scalar.bits)
    if opcode in ("icmp", "fcmp"):
        return len(i.flags) > 1
    if opcode in ("extractelement", "insertelement"):
        return not _below(i.operands[-1], lane_count(i.operands[0].type))
    if isinstance(i, Call):
        if i.prefix or i.has_attachment("range") or any(i.argument_attributes):
            return True
        if i.intrinsic in ("ctlz", "cttz", "abs"):
            return i.operands[2].ones != 0
        return i.intrinsic not in _TOTAL_INTRINSICS
    return opcode != "shufflevector"


def _either(i: Instruction, x: Value, y: Value) -> tuple[int, int]:
    return x.ones | y.ones, x.signs if x.signs < y.signs else y.signs


def _add(i: Instruction, x: Value, y: Value) -> tuple[int, int]:
    ones = _up_to(x.ones + y.ones) if x.ones & y.ones else x.ones | y.ones
    return ones, min(x.signs, y.signs) - 1


def _mul(i: Instruction, x: Value, y: Value) -> tuple[int, int]:
    low_zeros = -((x.ones & -x.ones) * (y.ones & -y.ones))
    return _up_to(x.ones * y.ones) & low_zeros, x.signs + y.signs - i.type.bits - 1


def _shl(i: Instruction, x: Value, y: Value) -> tuple[int, int]:
    most = min(y.ones, i.type.bits)
    return x.ones << most if type(y) is ConstantInt else _up_to(x.ones << most), x.signs - most


def _lshr(i: Instruction, x: Value, y: Value) -> tuple[int, int]:
    return x.ones >> y.value if type(y) is ConstantInt else _up_to(x.ones), 1


def _ashr(i: Instruction, x: Value, y: Value) -> tuple[int, int]:
    least = y.value if type(y) is ConstantInt else 0
    return -1 if x.ones >> i.type.bits - 1 else _lshr(i, x, y)[0], x.signs + least


def _sext(i: Instruction, x: Value) -> tuple[int, int]:
    return x.ones | -(x.ones & 1 << x.type.bits - 1), x.signs + i.type.bits - x.type.bits


def _call(i: Instruction, *operands: Value) -> tuple[int, int]:
    assert isinstance(i, Call)
    name = i.intrinsic
    if name in ("ctpop", "ctlz", "cttz"):
        return _up_to(i.type.bits), 1
    if name in ("umin", "umax", "smin", "smax", "usub.sat"):
        _, x, y = operands[:3]
        if name == "usub.sat":
            return _up_to(x.ones), 1
        ones = (x.ones | y.ones) & (_up_to(min(x.ones, y.ones)) if name == "umin" else -1)
        return ones, min(x.signs, y.signs)
    return -1, 1


#: For each opcode: the bits that may be set, and a number of sign bits.
_BITS: dict[str, Callable[..., tuple[int, int]]] = {
    "and": lambda i, x, y: (x.ones & y.ones, x.signs if x.signs < y.signs else y.signs),
    "or": _either,
    "xor": _either,
    "add": _add,
    "sub": lambda i, x, y: (-1, min(x.signs, y.signs) - 1),
    "mul": _mul,
    "shl": _shl,
    "lshr": _lshr,
    "ashr": _ashr,
    "udiv": lambda i, x, y: (_up_to(x.ones // ((type(y) is ConstantInt and y.value) or 1)), 1),
    "urem": lambda i, x, y: (_up_to(min(x.ones, max(y.ones - 1, 0))), 1),
    "sdiv": lambda i, x, y: (-1, x.signs - (y.ones == i.type.mask)),
    "srem": lambda i, x, y: (-1, max(x.signs, y.signs)),
    "zext": lambda i, x: (x.ones, 1),
    "sext": _sext,
    "trunc": lambda i, x: (x.ones, x.signs - x.type.bits + i.type.bits),
    "select": lambda i, _, x, y: _either(i, x, y),
    "call": _call,
}
_DEFINED_ANYWAY: dict[str, Callable[[Instruction], bool]] = {
    "freeze": lambda i: True,
    "alloca": lambda i: True,
    "load": lambda i: i.has_attachment("noundef"),
    "call": lambda i: isinstance(i, Call) and has_attribute(i.prefix, "noundef"),
}


def infer(i: Instruction) -> None:
    """Fill in the facts of `i` from those of its operands."""
    opcode, ty, operands = i.opcode, i.type, i.operands
    if opcode in _BITS and ty.mask > 0:
        ones, signs = _BITS[opcode](i, *operands)
        i.ones = ones = ones & ty.mask
        zeros = ty.bits - ones.bit_length()
        i.signs = ty.bits if signs > ty.bits else signs if signs > zeros else zeros or 1
    if opcode in _DEFINED_ANYWAY and _DEFINED_ANYWAY[opcode](i):
        i.defined = True
        return
    for operand in operands:
        if not operand.defined:
            return
    i.defined = i.defined or (opcode in TOTAL_OPCODES and not i.flags) or not creates_poison(i)
