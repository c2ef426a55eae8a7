"""Bit fields and integer dot products, for a device without their SPIR-V extensions."""

from __future__ import annotations

from functools import reduce

from legalize.ir.instructions import Call
from legalize.ir.types import I8, I32, IntType, Type, lane_count, vector_type
from legalize.ir.values import Value, splat_constant
from legalize.target.opencl import PACKED_DOTS
from legalize.target.profile import BACK_END

from ..table import DeviceBuilder, Table, Test
from .calls import calls, is_signed, name_of

table = Table()

_BITS, _DOTS = "SPV_KHR_bit_instructions", "SPV_KHR_integer_dot_product"


def _without(extension: str, test: Test) -> Test:
    return lambda device, call: test(device, call) and not device.allows(extension)


def _amount(b: DeviceBuilder, amount: Value, ty: Type) -> Value:
    """A shift amount for each lane. The whole width wraps to 0, so that no shift is poison."""
    return b.splat(b.resize(b.and_(amount, ty.scalar.bits - 1), ty.scalar), ty)


def _unless_empty(b: DeviceBuilder, count: Value, field: Value) -> Value:
    keep = b.sext(b.icmp("ne", count, 0), field.type.scalar)
    return b.and_(field, b.splat(keep, field.type))


@table.lowers("call", when=_without(_BITS, calls(["bit_reverse"])), needed_by=BACK_END)
def reverse_bits(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    return b.intrinsic("bitreverse", call.type, *call.arguments)


@table.lowers(
    "call",
    when=_without(_BITS, calls(["bitfield_extract_signed", "bitfield_extract_unsigned"])),
    needed_by=BACK_END,
)
def extract_field_by_shifts(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    (x, offset, count), ty = map(b.freeze, call.arguments), call.type
    at_top = b.shl(x, _amount(b, b.neg(b.add(offset, count)), ty))
    shift = b.ashr if name_of(call) == "bitfield_extract_signed" else b.lshr
    return _unless_empty(b, count, shift(at_top, _amount(b, b.neg(count), ty)))


@table.lowers("call", when=_without(_BITS, calls(["bitfield_insert"])), needed_by=BACK_END)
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
    when=_without(_DOTS, calls(["dot", "dot_acc_sat", *PACKED_DOTS], _is_of_integers)),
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
    count = lane_count(factors[0].type)
    wide = vector_type(count, I32)
    products = b.mul(*(b.resize(x, wide, signed) for x, signed in zip(factors, signs, strict=True)))
    total = reduce(b.add, (b.extract_element(products, at) for at in range(count)))
    if not accumulator:
        return total
    return b.intrinsic("sadd.sat" if any(signs) else "uadd.sat", I32, total, *accumulator)
