"""Float intrinsics that the back end lacks, or takes for something near them."""

from __future__ import annotations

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
    VectorType,
    is_mask,
    shaped_like,
)
from legalize.ir.values import (
    Value,
    zero,
)

from ..lowering.floats import (
    extremum,
    extremum_of_numbers,
    for_each_lane,
    fraction_and_exponent,
    fraction_and_whole,
    scaled,
)
from ..lowering.vectors.elementwise import repeat
from .builtins.calls import call_builtin
from .table import OCLOC, RUNTIME, Device, DeviceBuilder, Table

table = Table()


def _is_ordinary(device: Device, i: Instruction) -> bool:
    """The arithmetic here is for the formats that SPIR-V has."""
    return i.inputs[0].type.scalar in (HALF, FLOAT, DOUBLE)


def _call_math(b: DeviceBuilder, name: str, x: Value) -> Value:
    return call_builtin(b, name, [c_type(x.type)], x.type, x)


@table.lowers("minimum", "maximum", when=_is_ordinary)
def extremum_that_keeps_nan(b: DeviceBuilder, i: Call) -> Value:
    """The back end picks `fmin` and `fmax`, which drop a NaN and take the zeros for equal."""
    return extremum(b, i.operation, *i.arguments)


@table.lowers("minimumnum", "maximumnum", when=_is_ordinary)
def extremum_that_orders_zeros(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    return extremum_of_numbers(b, i)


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
    return for_each_lane(b, i, lambda b, ty, x: repeat(b, i, ty, [x]))


@table.lowers("is.fpclass", when=lambda device, i: is_mask(i.type), needed_by=OCLOC)
def classify_each_lane(b: DeviceBuilder, i: Call) -> Value:
    """The back end's expansion has a `xor` of masks, on which ocloc fails."""
    return for_each_lane(b, i, lambda b, ty, x, classes: repeat(b, i, ty, [x, classes]))


def _has_unfit_exponent(device: Device, i: Call) -> bool:
    exponent = i.arguments[1].type
    is_unfit = isinstance(i.type, VectorType) or exponent is not I32
    return is_unfit and exponent.scalar.bits <= 32


@table.lowers("powi", when=_has_unfit_exponent)
def power_of_each_lane(b: DeviceBuilder, i: Call) -> Value:
    """`pown` takes a 32-bit exponent for each lane, and the back end passes what it is given."""
    return for_each_lane(b, i, lambda b, ty, x, n: b.intrinsic("powi", ty, x, b.sext(n, I32)))


@table.lowers("modf", when=_is_ordinary)
def fraction_by_subtraction(b: DeviceBuilder, i: Call) -> Value:
    """With the fraction unused, the back end writes invalid SPIR-V."""
    return fraction_and_whole(b, i)


@table.lowers("ldexp", when=_is_ordinary)
def scale_by_multiplying(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    return for_each_lane(b, i, scaled)


@table.lowers("frexp", when=_is_ordinary)
def take_the_bits_apart(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it, or writes invalid SPIR-V."""
    return for_each_lane(b, i, fraction_and_exponent)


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
