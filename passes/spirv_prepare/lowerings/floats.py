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
    FloatType,
    VectorType,
)
from legalize.ir.values import (
    ConstantFloat,
    Value,
    Zero,
    elements_of,
)
from legalize.target.profile import BACK_END

from ...lowering.float_modes import Subnormals
from ...lowering.floats import (
    extremum,
    extremum_of_numbers,
    for_each_lane,
    fraction_and_exponent,
    fraction_and_whole,
    scaled,
)
from ..builtins.calls import call_builtin
from ..table import Device, DeviceBuilder, Table

table = Table()


def _is_ordinary(device: Device, i: Instruction) -> bool:
    """The arithmetic here is for the formats that SPIR-V has."""
    return i.inputs[0].type.scalar in (HALF, FLOAT, DOUBLE)


def _call_math(b: DeviceBuilder, name: str, x: Value) -> Value:
    return call_builtin(b, name, [c_type(x.type)], x.type, x)


@table.lowers("minimum", "maximum", when=_is_ordinary, needed_by=BACK_END)
def extremum_that_keeps_nan(b: DeviceBuilder, i: Call) -> Value:
    """The back end picks `fmin` and `fmax`, which drop a NaN and take the zeros for equal."""
    return extremum(b, i.operation, *i.arguments)


@table.lowers("minimumnum", "maximumnum", when=_is_ordinary, needed_by=BACK_END)
def extremum_that_orders_zeros(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    return extremum_of_numbers(b, i)


@table.lowers("canonicalize", when=_is_ordinary, needed_by=BACK_END)
def multiply_by_one(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    return b.fmul(i.arguments[0], 1)


@table.lowers("exp10", when=_is_ordinary, needed_by=BACK_END)
def exp10_from_opencl(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on the intrinsic, but knows the builtin."""
    return _call_math(b, "exp10", i.arguments[0])


@table.lowers("sincos", "sincospi", when=_is_ordinary, needed_by=BACK_END)
def sine_and_cosine_apart(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    x = b.freeze(i.arguments[0])
    if i.operation == "sincospi":
        return b.aggregate(i.type, [_call_math(b, name, x) for name in ("sinpi", "cospi")])
    return b.aggregate(i.type, [b.intrinsic(name, x.type, x) for name in ("sin", "cos")])


def _has_unfit_exponent(device: Device, i: Call) -> bool:
    exponent = i.arguments[1].type
    is_unfit = isinstance(i.type, VectorType) or exponent is not I32
    return is_unfit and exponent.scalar.bits <= 32


@table.lowers("powi", when=_has_unfit_exponent, needed_by=BACK_END)
def power_of_each_lane(b: DeviceBuilder, i: Call) -> Value:
    """`pown` takes a 32-bit exponent for each lane, and the back end passes what it is given."""
    return for_each_lane(b, i, lambda b, ty, x, n: b.intrinsic("powi", ty, x, b.sext(n, I32)))


@table.lowers("modf", when=_is_ordinary, needed_by=BACK_END)
def fraction_by_subtraction(b: DeviceBuilder, i: Call) -> Value:
    """With the fraction unused, the back end writes invalid SPIR-V."""
    return fraction_and_whole(b, i)


@table.lowers("ldexp", when=_is_ordinary, needed_by=BACK_END)
def scale_by_multiplying(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it."""
    return for_each_lane(b, i, scaled)


@table.lowers("frexp", when=_is_ordinary, needed_by=BACK_END)
def take_the_bits_apart(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it, or writes invalid SPIR-V."""
    return for_each_lane(b, i, fraction_and_exponent)


@table.lowers("lrint", "llrint", "lround", "llround", when=_is_ordinary, needed_by=BACK_END)
def round_then_convert(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on `lrint`. A result out of range is any value, but not poison."""
    (x,), rounding = i.arguments, "rint" if i.operation in ("lrint", "llrint") else "round"
    return b.freeze(b.fptosi(b.intrinsic(rounding, x.type, x), i.type))


@table.lowers("convert.to.fp16", needed_by=BACK_END)
def narrow_to_half_bits(b: DeviceBuilder, i: Call) -> Value:
    """The back end leaves out the `bitcast`."""
    (x,) = i.arguments
    return b.bitcast(x if x.type is HALF else b.fptrunc(x, HALF), I16)


@table.lowers("convert.from.fp16", needed_by=BACK_END)
def widen_half_bits(b: DeviceBuilder, i: Call) -> Value:
    """The back end leaves out the `bitcast`."""
    half = b.bitcast(i.arguments[0], HALF)
    return half if i.type is HALF else b.fpext(half, i.type)


#: For each comparison with zero: that with the least normal number, its sign, and whether it is
#: the magnitude that is compared.
_WITH_THE_LEAST_NORMAL = {
    "eq": ("lt", 1, True),
    "ne": ("ge", 1, True),
    "gt": ("ge", 1, False),
    "le": ("lt", 1, False),
    "lt": ("le", -1, False),
    "ge": ("gt", -1, False),
}


def _is_zero(x: Value) -> bool:
    lanes = elements_of(x) or [x]
    return all(
        isinstance(lane, Zero)
        or (isinstance(lane, ConstantFloat) and lane.pattern % (1 << lane.type.bits - 1) == 0)
        for lane in lanes
    )


def _tests_for_a_flushed_zero(device: Device, i: Instruction) -> bool:
    y = i.operands[1]
    if not (_is_zero(y) and i.flags[-1][1:] in _WITH_THE_LEAST_NORMAL):
        return False
    return (
        device.modes(i).subnormals_by_attribute(y.type.scalar, of_result=False)
        is not Subnormals.KEPT
    )


@table.lowers("fcmp", when=_tests_for_a_flushed_zero, needed_by=BACK_END)
def take_subnormals_for_zero(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end drops `denormal-fp-math`, under which LLVM has made this comparison of a test
    for a tiny number."""
    x, order, form = i.operands[0], i.flags[-1][0], i.operands[0].type.scalar
    assert isinstance(form, FloatType)
    relation, sign, of_magnitude = _WITH_THE_LEAST_NORMAL[i.flags[-1][1:]]
    compared = b.intrinsic("fabs", x.type, x) if of_magnitude else x
    return b.fcmp(order + relation, compared, sign * 2.0 ** (1 - form.bias))
