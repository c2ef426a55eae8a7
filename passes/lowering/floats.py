"""Float intrinsics in plain arithmetic, for `half`, `float` and `double`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize.ir.builder import Builder
from legalize.ir.instructions import Call
from legalize.ir.types import FLOAT, HALF, I32, FloatType, Type, VectorType
from legalize.ir.values import Value, constant, splat_constant, zero

from .builder import Lowered, RuleBuilder
from .forms import from_bits, join, single, split, to_bits
from .integers.operators import Bits
from .vectors.elementwise import lanewise

#: Each extremum, and the comparison that its first operand wins.
_EXTREMA = {"minimum": "olt", "maximum": "ogt", "minimumnum": "olt", "maximumnum": "ogt"}


def for_each_lane(b: RuleBuilder, i: Call, rule: Callable[..., Value]) -> Value:
    """`rule` takes the builder, the result's type and scalar operands."""

    def lifted(row: Sequence[Lowered], ty: Type) -> Lowered:
        return single(rule(b, ty, *(x.parts[0] for x in row)))

    operands = list(map(single, i.arguments))
    if isinstance(operands[0].type, VectorType):
        return lanewise(b, lifted, operands, i.type).parts[0]
    return lifted(operands, i.type).parts[0]


def _by_order(b: Builder, predicate: str, x: Value, y: Value) -> Value:
    """For numbers. A zero's sign decides where the comparison cannot."""
    sign = b.intrinsic("copysign", x.type, splat_constant(x.type, 1), x)
    wins_a_tie = b.and_(b.fcmp("oeq", x, y), b.fcmp(predicate, sign, 0))
    return b.select(b.or_(b.fcmp(predicate, x, y), wins_a_tie), x, y)


def extremum(b: Builder, name: str, x: Value, y: Value) -> Value:
    """`minimum` or `maximum`."""
    x, y = b.freeze(x), b.freeze(y)
    return b.select(b.fcmp("uno", x, y), b.fadd(x, y), _by_order(b, _EXTREMA[name], x, y))


def extremum_of_numbers(b: Builder, i: Call) -> Value:
    """`minimumnum` or `maximumnum`."""
    x, y = map(b.freeze, i.arguments)
    number = b.select(b.fcmp("ord", x, x), x, b.fadd(x, y))
    return b.select(b.fcmp("ord", y, y), _by_order(b, _EXTREMA[i.operation], x, y), number)


def fraction_and_whole(b: Builder, i: Call) -> Value:
    """`modf`."""
    x = b.freeze(i.arguments[0])
    whole = b.intrinsic("trunc", x.type, x)
    fraction = b.select(b.fcmp("oeq", x, whole), zero(x.type), b.fsub(x, whole))
    return b.aggregate(i.type, [b.intrinsic("copysign", x.type, fraction, x), whole])


def _power_of_two(b: RuleBuilder, ty: FloatType, exponent: Value) -> Value:
    """`exponent` is that of a normal number."""
    field = Bits(b, split(b, b.add(exponent, ty.bias))).resize(ty.bits) << ty.fraction_bits
    return from_bits(b, field.held, ty).parts[0]


def _clamp(b: Builder, x: Value, low: int, high: int) -> Value:
    x = b.intrinsic("smax", x.type, x, constant(x.type, low))
    return b.intrinsic("smin", x.type, x, constant(x.type, high))


def scaled(b: RuleBuilder, ty: FloatType, x: Value, power: Value) -> Value:
    """Three factors span every float. Only the last can round, so the result rounds once."""
    if ty is HALF:
        return b.fptrunc(scaled(b, FLOAT, b.fpext(x, FLOAT), power), HALF)
    if power.type.bits > 32:
        power = _clamp(b, power, -(1 << 16), 1 << 16)
    power, lowest = b.freeze(b.resize(power, I32, signed=True)), 1 - ty.bias
    for _ in range(2):
        step = b.select(b.icmp("slt", power, lowest), constant(I32, lowest + ty.precision), 0)
        step = b.select(b.icmp("sgt", power, ty.bias), constant(I32, ty.bias), step)
        x, power = b.fmul(x, _power_of_two(b, ty, step)), b.sub(power, step)
    return b.fmul(x, _power_of_two(b, ty, _clamp(b, power, lowest, ty.bias)))


def fraction_and_exponent(b: RuleBuilder, pair: Type, x: Value) -> Value:
    x, (ty, integer) = b.freeze(x), pair.members
    assert isinstance(ty, FloatType)
    magnitude = b.intrinsic("fabs", ty, x)
    is_subnormal = b.fcmp("olt", magnitude, 2.0 ** (1 - ty.bias))
    normal = b.select(is_subnormal, b.fmul(x, 2.0**ty.precision), x)
    encoded = Bits(b, to_bits(b, single(normal)))
    field = join(b, encoded[ty.fraction_bits : ty.bits - 1].resize(32).held)
    bias = b.select(is_subnormal, constant(I32, ty.bias - 1 + ty.precision), ty.bias - 1)
    encoded &= ~encoded.like(ty.infinite_exponent << ty.fraction_bits)
    fraction = from_bits(b, (encoded | ty.bias - 1 << ty.fraction_bits).held, ty).parts[0]
    is_number = b.and_(b.fcmp("one", normal, 0), b.fcmp("one", magnitude, float("inf")))
    exponent = b.resize(b.select(is_number, b.sub(field, bias), 0), integer, signed=True)
    return b.aggregate(pair, [b.select(is_number, fraction, x), exponent])
