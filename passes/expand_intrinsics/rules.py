"""Expansions into plain instructions."""

from __future__ import annotations

from functools import partial, reduce

from legalize.ir.builder import Builder
from legalize.ir.instructions import Access, Call
from legalize.ir.types import VOID, FloatType, Type, VectorType, int_type, lane_count
from legalize.ir.values import Value, splat_constant

from ..lowering.builder import RuleBuilder
from ..lowering.floats import extremum, for_each_lane
from ..lowering.forms import single, to_bits
from ..lowering.integers.operators import Bits
from ..lowering.integers.rules import scalar
from ..lowering.vectors.elementwise import repeat


def three_way(b: Builder, call: Call) -> Value:
    x, y = map(b.freeze, call.arguments)
    above, below = (b.icmp(call.operation[0] + way, x, y) for way in ("gt", "lt"))
    return b.sub(b.zext(above, call.type), b.zext(below, call.type))


def saturating_conversion(b: Builder, call: Call) -> Value:
    """The limits are powers of two, so they convert exactly, or to an infinity."""
    real, ty, signed = b.freeze(call.arguments[0]), call.type, call.operation == "fptosi.sat"
    bits = ty.scalar.bits - signed
    lowest, highest = splat_constant(ty, -signed << bits), splat_constant(ty, (1 << bits) - 1)
    top_bit = b.cast("uitofp", splat_constant(ty, 1 << ty.scalar.bits - 1), real.type)
    result = b.cast(call.operation[:6], real, ty)
    floor = b.cast("sitofp", lowest, real.type)
    result = b.select(b.fcmp("ole", real, floor), lowest, result)
    result = b.select(
        b.fcmp("oge", real, top_bit if signed else b.fadd(top_bit, top_bit)), highest, result
    )
    return b.select(b.fcmp("ord", real, real), result, 0)


def _is_in_classes(b: RuleBuilder, result: Type, x: Value, classes: Value) -> Value:
    """It reads the bits, since a comparison may take a subnormal for zero."""
    ty = x.type
    assert isinstance(ty, FloatType)
    encoded = Bits(b, to_bits(b, single(b.freeze(x))))
    magnitude, is_negative = encoded & (1 << ty.bits - 1) - 1, encoded[ty.bits - 1]
    least_normal, infinity = 1 << ty.fraction_bits, ty.infinite_exponent << ty.fraction_bits
    quiet_nan = infinity | least_normal >> 1
    # Each range of magnitudes, and its bit in `classes` when positive and when negative.
    ranges = [
        (0, 1, 6, 5),
        (1, least_normal, 7, 4),
        (least_normal, infinity, 8, 3),
        (infinity, infinity + 1, 9, 2),
        (infinity + 1, quiet_nan, 0, 0),
        (quiet_nan, 1 << ty.bits - 1, 1, 1),
    ]
    found = Bits.of(b, 1, 0)
    for start, end, *places in ranges:
        positive, negative = (classes.ones >> place & 1 for place in places)
        if positive or negative:
            is_within = magnitude - start < end - start
            found |= is_within if positive == negative else is_within & (is_negative ^ positive)
    return found.condition()


def classification(b: RuleBuilder, call: Call) -> Value:
    return for_each_lane(b, call, _is_in_classes)


def lane_by_lane(b: RuleBuilder, call: Call) -> Value:
    """For an intrinsic that took only scalars."""
    return for_each_lane(b, call, lambda b, ty, *operands: repeat(b, call, ty, operands))


def integer_rule(b: RuleBuilder, call: Call) -> Value:
    def rule(b: RuleBuilder, ty: Type, *operands: Value) -> Value:
        return scalar(b, call.operation, (), list(map(single, operands)), ty).parts[0]

    return for_each_lane(b, call, rule)


def first_operand(b: Builder, call: Call) -> Value:
    return call.arguments[0]


def extreme_lane(b: Builder, call: Call) -> Value:
    """`minimum` is older than its reduction, but few back ends of that time select it."""
    vector, name = call.arguments[0], call.operation.removeprefix("vector.reduce.f")
    lanes = (b.extract_element(vector, at) for at in range(lane_count(vector.type)))
    return reduce(partial(extremum, b, name), lanes)


def atomic_as_integer(b: Builder, access: Access) -> Value:
    """A store freezes first, or one poison lane would spoil the others."""
    ty = access.accessed
    assert isinstance(ty, VectorType)
    whole, (*stored, address) = int_type(ty.bits), access.operands
    operands = [*(b.bitcast(b.freeze(x), whole) for x in stored), address]
    made = b.append(access.remade(VOID if stored else whole, operands))
    return made if stored else b.bitcast(made, ty)
