"""`convert_T`. Only those from a float to an integer are left to the back end."""

from __future__ import annotations

from legalize.ir.instructions import Call
from legalize.ir.mangling import c_type
from legalize.ir.types import FLOAT, HALF, FloatType, IntType, shaped_like
from legalize.ir.values import Value, splat_constant
from legalize.target.opencl import CONVERSIONS
from legalize.target.profile import BACK_END, INTEL_CPU

from ..table import DeviceBuilder, Table
from .calls import call_builtin, calls, is_signed, name_of

table = Table()

_INSTRUCTIONS = {"fptrunc": "FConvert", "sitofp": "ConvertSToF", "uitofp": "ConvertUToF"}


def _limits(bits: int, signed: bool) -> tuple[int, int]:
    return (-(1 << bits - 1), (1 << bits - 1) - 1) if signed else (0, (1 << bits) - 1)


def _is_between_integers(call: Call) -> bool:
    return all(isinstance(x.type.scalar, IntType) for x in (call, *call.arguments))


@table.lowers("call", when=calls(CONVERSIONS, _is_between_integers), needed_by=BACK_END)
def convert_integer(b: DeviceBuilder, call: Call) -> Value:
    """The back end extends and saturates by the result's sign instead of the operand's, and its
    SPIR-V is invalid for equal widths or with a rounding mode."""
    (x,), name, signed = call.arguments, name_of(call), is_signed(b, call, 0)
    if "sat" in name.split("_"):
        least, most = _limits(x.type.scalar.bits, signed)
        low, high = _limits(call.type.scalar.bits, not name.startswith("convert_u"))
        if least < low:
            x = b.intrinsic("smax", x.type, x, splat_constant(x.type, low))
        if most > high:
            x = b.intrinsic("smin" if signed else "umin", x.type, x, splat_constant(x.type, high))
    return b.resize(x, call.type, signed)


@table.lowers(
    "call",
    when=calls(CONVERSIONS, lambda call: isinstance(call.type.scalar, FloatType)),
    needed_by=BACK_END,
)
def convert_to_float(b: DeviceBuilder, call: Call) -> Value:
    """The back end lacks most names with `half` and `double`, and leaves a call to nothing. Its
    `OpFConvert` to the same type is invalid."""
    (x,), (_, target, *rounding) = call.arguments, name_of(call).split("_")
    source, result, signed = x.type.scalar, call.type.scalar, True
    assert isinstance(result, FloatType)
    if isinstance(source, FloatType):
        opcode, is_exact = "fptrunc", source.bits <= result.bits
        if is_exact:
            return x if source is result else b.fpext(x, call.type)
    else:
        signed = is_signed(b, call, 0)
        opcode, is_exact = "sitofp" if signed else "uitofp", source.bits <= result.precision
    if is_exact or rounding in ([], ["rte"]):
        return b.cast(opcode, x, call.type)
    name = f"__spirv_{_INSTRUCTIONS[opcode]}_R{target}_{rounding[0]}"
    return call_builtin(b, name, [c_type(x.type, signed)], call.type, x)


def _is_half_to_integer(call: Call) -> bool:
    return call.arguments[0].type.scalar is HALF and isinstance(call.type.scalar, IntType)


@table.lowers("call", when=calls(CONVERSIONS, _is_half_to_integer), needed_by=INTEL_CPU)
def convert_half_through_float(b: DeviceBuilder, call: Call) -> Value:
    """Intel's CPU runtime does not saturate a `half` NaN to zero."""
    wide = b.fpext(call.arguments[0], shaped_like(call.type, FLOAT))
    return call_builtin(b, name_of(call), [c_type(wide.type)], call.type, wide)
