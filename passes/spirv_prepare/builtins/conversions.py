"""`convert_T`. Only those from a float to an integer are left to the back end."""

from __future__ import annotations

from legalize.ir.instructions import Call, Instruction
from legalize.ir.mangling import c_type
from legalize.ir.types import (
    DOUBLE,
    FLOAT,
    HALF,
    I8,
    I16,
    I32,
    I64,
    FloatType,
    IntType,
    Type,
    VectorType,
    shaped_like,
)
from legalize.ir.values import Value, splat_constant
from legalize.target.opencl import CONVERSIONS
from legalize.target.profile import BACK_END, INTEL_CPU

from ..table import Device, DeviceBuilder, Table
from .calls import call_builtin, calls, is_signed, name_of

table = Table()

_TYPE_NAMES: dict[Type, str] = {I8: "char", I16: "short", I32: "int", I64: "long"}
_TYPE_NAMES |= {ty: ty.text for ty in (HALF, FLOAT, DOUBLE)}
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


def _is_decorated_conversion(device: Device, i: Instruction) -> bool:
    return device.is_decorated(i) and all(x.type.scalar in _TYPE_NAMES for x in (i, *i.operands))


@table.lowers(
    *("trunc", "fptrunc", "fptosi", "fptoui", "sitofp", "uitofp"),
    when=_is_decorated_conversion,
    needed_by=BACK_END,
    reads_modes=True,
)
def convert_as_decorated(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end forgets the decorations of a cast that it folds."""
    (x,), modes, is_integer = i.operands, b.device.modes(i), isinstance(i.type.scalar, IntType)
    name = "convert_" + "u" * (i.opcode in ("trunc", "fptoui")) + _TYPE_NAMES[i.type.scalar]
    name += str(i.type.count) if isinstance(i.type, VectorType) else ""
    name += "_sat" * (modes.saturates and is_integer)
    name += "_" + rounding.value if (rounding := modes.stated_rounding) else ""
    return call_builtin(b, name, [c_type(x.type, i.opcode not in ("trunc", "uitofp"))], i.type, x)
