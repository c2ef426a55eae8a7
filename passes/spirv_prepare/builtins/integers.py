"""Bit fields and integer dot products, for a device without their SPIR-V extensions; and SPIR-V's
arithmetic with two results."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from legalize.ir.instructions import Call
from legalize.ir.mangling import c_type
from legalize.ir.types import (
    I8,
    I32,
    VOID,
    IntType,
    StructType,
    Type,
    VectorType,
    lane_count,
    vector_type,
)
from legalize.ir.values import Value, splat_constant
from legalize.target.opencl import PACKED_DOTS, names
from legalize.target.profile import BACK_END, IGC

from ..table import DeviceBuilder, Table
from .calls import (
    call_builtin,
    call_overload,
    calls,
    instruction_of,
    is_signed,
    name_of,
    spells,
    without,
)

table = Table()

_BITS, _DOTS = "SPV_KHR_bit_instructions", "SPV_KHR_integer_dot_product"


def _amount(b: DeviceBuilder, amount: Value, ty: Type) -> Value:
    """A shift amount for each lane. The whole width wraps to 0, so that no shift is poison."""
    return b.splat(b.resize(b.and_(amount, ty.scalar.bits - 1), ty.scalar), ty)


def _unless_empty(b: DeviceBuilder, count: Value, field: Value) -> Value:
    keep = b.sext(b.icmp("ne", count, 0), field.type.scalar)
    return b.and_(field, b.splat(keep, field.type))


@table.lowers("call", when=without(_BITS, calls(["bit_reverse"])), needed_by=BACK_END)
def reverse_bits(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    return b.intrinsic("bitreverse", call.type, *call.arguments)


@table.lowers(
    "call",
    when=without(_BITS, calls(["bitfield_extract_signed", "bitfield_extract_unsigned"])),
    needed_by=BACK_END,
)
def extract_field_by_shifts(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    (x, offset, count), ty = map(b.freeze, call.arguments), call.type
    at_top = b.shl(x, _amount(b, b.neg(b.add(offset, count)), ty))
    shift = b.ashr if name_of(call) == "bitfield_extract_signed" else b.lshr
    return _unless_empty(b, count, shift(at_top, _amount(b, b.neg(count), ty)))


@table.lowers("call", when=without(_BITS, calls(["bitfield_insert"])), needed_by=BACK_END)
def insert_field_by_mask(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    (base, field, offset, count), ty = map(b.freeze, call.arguments), call.type
    ones = b.lshr(splat_constant(ty.scalar, -1), _amount(b, b.neg(count), ty.scalar))
    mask = b.splat(b.shl(_unless_empty(b, count, ones), _amount(b, offset, ty.scalar)), ty)
    return b.xor(base, b.and_(b.xor(base, b.shl(field, _amount(b, offset, ty))), mask))


def _is_of_integers(call: Call) -> bool:
    return isinstance(call.type, IntType)


@table.lowers(
    "call",
    when=without(_DOTS, calls(["dot", "dot_acc_sat", *PACKED_DOTS], _is_of_integers)),
    needed_by=BACK_END,
)
def multiply_and_add_lanes(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    factors, accumulator = call.arguments[:2], call.arguments[2:]
    if name_of(call) in PACKED_DOTS:
        signs = [letter == "s" for letter in name_of(call).split("_")[-2]]
        factors = [b.bitcast(x, vector_type(4, I8)) for x in factors]
    else:
        signs = [is_signed(b, call, at) for at in (0, 1)]
    return _dot(b, factors, signs, accumulator, call.type)


def _dot(
    b: DeviceBuilder,
    factors: Sequence[Value],
    signs: Sequence[bool],
    accumulator: Sequence[Value],
    ty: Type,
) -> Value:
    count = lane_count(factors[0].type)
    wide = vector_type(count, ty)
    products = b.mul(*(b.resize(x, wide, signed) for x, signed in zip(factors, signs, strict=True)))
    total = reduce(b.add, (b.extract_element(products, at) for at in range(count)))
    if not accumulator:
        return total
    return b.intrinsic("sadd.sat" if any(signs) else "uadd.sat", ty, total, *accumulator)


_SPELT_DOTS = {
    "z:II z:nnn": " ".join(names("S U SU", "Dot", "- KHR")),
    "z:IIz z:nnzn": " ".join(names("S U SU", "DotAccSat", "- KHR")),
}


def _has_lanes(call: Call) -> bool:
    return isinstance(call.arguments[0].type, VectorType) or call.arguments[0].type is I32


@table.lowers("call", when=spells(_SPELT_DOTS, _has_lanes), needed_by=BACK_END)
def dot_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """The back end leaves a call to nothing. Devices have these only for four bytes."""
    instruction, four_bytes = instruction_of(call), vector_type(4, I8)
    signs = [instruction.startswith("S"), instruction.startswith("SD")]
    accumulator = call.arguments[2:3] if "AccSat" in instruction else []
    factors = [b.bitcast(x, four_bytes) if x.type is I32 else x for x in call.arguments[:2]]
    if (factors[0].type, call.type) != (four_bytes, I32):
        return _dot(b, factors, signs, accumulator, call.type)
    parameters = [c_type(four_bytes, signed) for signed in signs]
    parameters += [c_type(I32, any(signs))] * len(accumulator)
    name = "dot_acc_sat" if accumulator else "dot"
    return call_builtin(b, name, parameters, I32, *factors, *accumulator)


_BIT_FUNCTIONS = {
    "BitReverse": "bit_reverse",
    "BitFieldSExtract": "bitfield_extract_signed",
    "BitFieldUExtract": "bitfield_extract_unsigned",
    "BitFieldInsert": "bitfield_insert",
}
_SPELT_BITS = {
    "I:I": "BitReverse",
    "I:Izz": "BitFieldSExtract BitFieldUExtract",
    "I:IIzz": "BitFieldInsert",
}


@table.lowers("call", when=without(_BITS, spells(_SPELT_BITS)), needed_by=BACK_END)
def bits_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    count = 2 if instruction_of(call) == "BitFieldInsert" else 1
    values, place = call.arguments[:count], [b.resize(x, I32) for x in call.arguments[count:]]
    name = _BIT_FUNCTIONS[instruction_of(call)]
    return call_overload(b, name, call.type, *values, *place, signed=False)


def _gives_a_pair(call: Call) -> bool:
    """As a struct, or through a pointer that comes first."""
    if isinstance(call.type, StructType):
        return list(call.type.members) == [x.type for x in call.arguments]
    return call.type is VOID and len(call.arguments) == 3


@table.lowers(
    "call",
    when=spells({"_:II v:pII": "IAddCarry ISubBorrow UMulExtended SMulExtended"}, _gives_a_pair),
    needed_by=BACK_END | IGC,
)
def low_and_high_apart(b: DeviceBuilder, call: Call) -> Value | None:
    """The back end lacks the products, and `ocloc` fails on a carry or a borrow."""
    instruction, (x, y) = instruction_of(call), map(b.freeze, call.arguments[-2:])
    if instruction == "IAddCarry":
        low = b.add(x, y)
        high = b.zext(b.icmp("ult", low, x), x.type)
    elif instruction == "ISubBorrow":
        low, high = b.sub(x, y), b.zext(b.icmp("ult", x, y), x.type)
    else:
        low = b.mul(x, y)
        high = call_overload(b, "mul_hi", x.type, x, y, signed=instruction == "SMulExtended")
    if call.type is not VOID:
        return b.aggregate(call.type, [low, high])
    pair, align = call.arguments[0], x.type.scalar.bits // 8
    b.store(low, pair, align)
    b.store(high, b.offset(pair, b.layout.alloc_size(x.type)), align)
    return None
