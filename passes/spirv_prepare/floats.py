"""Float intrinsics that the back end lacks, or takes for something near them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize.ir.builder import Builder
from legalize.ir.instructions import (
    Call,
    Instruction,
)
from legalize.ir.mangling import c_type
from legalize.ir.types import (
    DOUBLE,
    FLOAT,
    HALF,
    I16,
    I32,
    FloatType,
    Type,
    VectorType,
    is_mask,
    shaped_like,
)
from legalize.ir.values import (
    Value,
    constant,
    splat_constant,
    zero,
)

from ..lowering.builder import Lowered, RuleBuilder
from ..lowering.forms import from_bits, join, single, split, to_bits
from ..lowering.integers.operators import Bits
from ..lowering.vectors.elementwise import lanewise, repeat
from .builtins.calls import call_builtin
from .table import OCLOC, RUNTIME, Device, DeviceBuilder, Table

table = Table()

#: Each extremum, and the comparison that its first operand wins.
_EXTREMA = {"minimum": "olt", "maximum": "ogt", "minimumnum": "olt", "maximumnum": "ogt"}


def _is_ordinary(device: Device, i: Instruction) -> bool:
    """The arithmetic here is for the formats that SPIR-V has."""
    return i.inputs[0].type.scalar in (HALF, FLOAT, DOUBLE)


def _for_each_lane(b: DeviceBuilder, i: Call, rule: Callable[..., Value]) -> Value:
    """`rule` takes the builder, the result's type and scalar operands."""

    def lifted(row: Sequence[Lowered], ty: Type) -> Lowered:
        return single(rule(b, ty, *(x.parts[0] for x in row)))

    operands = list(map(single, i.arguments))
    if isinstance(operands[0].type, VectorType):
        return lanewise(b, lifted, operands, i.type).parts[0]
    return lifted(operands, i.type).parts[0]


def _call_math(b: DeviceBuilder, name: str, x: Value) -> Value:
    return call_builtin(b, name, [c_type(x.type)], x.type, x)


def _by_order(b: Builder, predicate: str, x: Value, y: Value) -> Value:
    """For numbers. A zero's sign decides where the comparison cannot."""
    sign = b.intrinsic("copysign", x.type, splat_constant(x.type, 1), x)
    wins_a_tie = b.and_(b.fcmp("oeq", x, y), b.fcmp(predicate, sign, 0))
    return b.select(b.or_(b.fcmp(predicate, x, y), wins_a_tie), x, y)


@table.lowers("minimum", "maximum", when=_is_ordinary)
def extremum_that_keeps_nan(b: DeviceBuilder, i: Call) -> Value:
    """The back end picks `fmin` and `fmax`, which drop a NaN and take the zeros for equal."""
    x, y = map(b.freeze, i.arguments)
    return b.select(b.fcmp("uno", x, y), b.fadd(x, y), _by_order(b, _EXTREMA[i.operation], x, y))


@table.lowers("minimumnum", "maximumnum", when=_is_ordinary)
def extremum_that_orders_zeros(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    x, y = map(b.freeze, i.arguments)
    number = b.select(b.fcmp("ord", x, x), x, b.fadd(x, y))
    return b.select(b.fcmp("ord", y, y), _by_order(b, _EXTREMA[i.operation], x, y), number)


@table.lowers("canonicalize", when=_is_ordinary)
def multiply_by_one(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    return b.fmul(i.arguments[0], 1)


@table.lowers("exp10", when=_is_ordinary)
def exp10_from_opencl(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on the intrinsic, but knows the builtin."""
    return _call_math(b, "exp10", i.arguments[0])


@table.lowers("sincos", "sincospi", when=_is_ordinary)
def sine_and_cosine_apart(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    x = b.freeze(i.arguments[0])
    if i.operation == "sincospi":
        return b.aggregate(i.type, [_call_math(b, name, x) for name in ("sinpi", "cospi")])
    return b.aggregate(i.type, [b.intrinsic(name, x.type, x) for name in ("sin", "cos")])


@table.lowers(
    "sin", "cos", "tan", when=lambda device, i: isinstance(i.type, VectorType), needed_by=RUNTIME
)
def reduce_each_angle_alone(b: DeviceBuilder, i: Call) -> Value:
    """PoCL gets a small angle wrong if another lane holds a large one."""
    return _for_each_lane(b, i, lambda b, ty, x: repeat(b, i, ty, [x]))


@table.lowers("is.fpclass", when=lambda device, i: is_mask(i.type), needed_by=OCLOC)
def classify_each_lane(b: DeviceBuilder, i: Call) -> Value:
    """The back end's expansion has a `xor` of masks, on which ocloc fails."""
    return _for_each_lane(b, i, lambda b, ty, x, classes: repeat(b, i, ty, [x, classes]))


def _has_unfit_exponent(device: Device, i: Call) -> bool:
    exponent = i.arguments[1].type
    is_unfit = isinstance(i.type, VectorType) or exponent is not I32
    return is_unfit and exponent.scalar.bits <= 32


@table.lowers("powi", when=_has_unfit_exponent)
def power_of_each_lane(b: DeviceBuilder, i: Call) -> Value:
    """`pown` takes a 32-bit exponent for each lane, and the back end passes what it is given."""
    return _for_each_lane(b, i, lambda b, ty, x, n: b.intrinsic("powi", ty, x, b.sext(n, I32)))


@table.lowers("modf", when=_is_ordinary)
def fraction_by_subtraction(b: DeviceBuilder, i: Call) -> Value:
    """With the fraction unused, the back end writes invalid SPIR-V."""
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


def _scaled(b: RuleBuilder, ty: FloatType, x: Value, power: Value) -> Value:
    """Three factors span every float. Only the last can round, so the result rounds once."""
    if ty is HALF:
        return b.fptrunc(_scaled(b, FLOAT, b.fpext(x, FLOAT), power), HALF)
    if power.type.bits > 32:
        power = _clamp(b, power, -(1 << 16), 1 << 16)
    power, lowest = b.freeze(b.resize(power, I32, signed=True)), 1 - ty.bias
    for _ in range(2):
        step = b.select(b.icmp("slt", power, lowest), constant(I32, lowest + ty.precision), 0)
        step = b.select(b.icmp("sgt", power, ty.bias), constant(I32, ty.bias), step)
        x, power = b.fmul(x, _power_of_two(b, ty, step)), b.sub(power, step)
    return b.fmul(x, _power_of_two(b, ty, _clamp(b, power, lowest, ty.bias)))


@table.lowers("ldexp", when=_is_ordinary)
def scale_by_multiplying(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    return _for_each_lane(b, i, _scaled)


def _fraction_and_exponent(b: RuleBuilder, pair: Type, x: Value) -> Value:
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


@table.lowers("frexp", when=_is_ordinary)
def take_the_bits_apart(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it, or writes invalid SPIR-V."""
    return _for_each_lane(b, i, _fraction_and_exponent)


@table.lowers("lrint", "llrint", "lround", "llround", when=_is_ordinary)
def round_then_convert(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on `lrint`. A result out of range is any value, but not poison."""
    (x,), rounding = i.arguments, "rint" if i.operation in ("lrint", "llrint") else "round"
    return b.freeze(b.fptosi(b.intrinsic(rounding, x.type, x), i.type))


def _saturates_a_half(device: Device, i: Call) -> bool:
    return i.arguments[0].type.scalar is HALF


@table.lowers("fptosi.sat", "fptoui.sat", when=_saturates_a_half, needed_by=RUNTIME)
def saturate_from_a_float(b: DeviceBuilder, i: Call) -> Value:
    """Intel's CPU runtime does not give zero for a `half` NaN."""
    (x,) = i.arguments
    return b.intrinsic(i.operation, i.type, b.fpext(x, shaped_like(x.type, FLOAT)))


def _may_be_nan(device: Device, i: Call) -> bool:
    (x,) = i.arguments
    if not (isinstance(x, Instruction) and x.opcode == "select"):
        return True
    test = x.operands[0]
    return not (
        isinstance(test, Instruction)
        and test.flags == ("ord",)
        and test.operands[0] is x.operands[1]
    )


@table.lowers("fptoui.sat", when=_may_be_nan, needed_by=RUNTIME)
def nan_to_zero_first(b: DeviceBuilder, i: Call) -> Value:
    """Intel's CPU runtime gives 2^31 for a NaN in a vector, also one that it made itself."""
    x = b.freeze(i.arguments[0])
    return b.intrinsic(i.operation, i.type, b.select(b.fcmp("ord", x, x), x, zero(x.type)))


@table.lowers("convert.to.fp16")
def narrow_to_half_bits(b: DeviceBuilder, i: Call) -> Value:
    """The back end leaves out the `bitcast`."""
    (x,) = i.arguments
    return b.bitcast(x if x.type is HALF else b.fptrunc(x, HALF), I16)


@table.lowers("convert.from.fp16")
def widen_half_bits(b: DeviceBuilder, i: Call) -> Value:
    """The back end leaves out the `bitcast`."""
    half = b.bitcast(i.arguments[0], HALF)
    return half if i.type is HALF else b.fpext(half, i.type)
