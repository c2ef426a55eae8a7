"""`convert_T`, and SPIR-V's spellings of it. Only those that round, or that go from a float to an
integer, are left to the back end."""

from __future__ import annotations

from typing import NamedTuple

from legalize.ir.instructions import Call, Instruction
from legalize.ir.mangling import c_type, mangle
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
from legalize.target.spirv_spellings import spelling_of

from ..table import Device, DeviceBuilder, Table
from .calls import call_overload, call_symbol, calls, is_signed, name_of, spells

table = Table()

_TYPE_NAMES: dict[Type, str] = {I8: "char", I16: "short", I32: "int", I64: "long"}
_TYPE_NAMES |= {ty: ty.text for ty in (HALF, FLOAT, DOUBLE)}
_INSTRUCTIONS = {
    "trunc": "UConvert",
    "fptrunc": "FConvert",
    "fptosi": "ConvertFToS",
    "fptoui": "ConvertFToU",
    "sitofp": "ConvertSToF",
    "uitofp": "ConvertUToF",
}


class Signs(NamedTuple):
    """Whether each side of a conversion is signed, as a float is."""

    operand: bool
    result: bool


_SIGNS = {
    **dict.fromkeys(["FConvert", "SConvert", "ConvertFToS", "ConvertSToF"], Signs(True, True)),
    **dict.fromkeys(["ConvertFToU", "SatConvertSToU"], Signs(True, False)),
    **dict.fromkeys(["ConvertUToF", "SatConvertUToS"], Signs(False, True)),
    "UConvert": Signs(False, False),
}


def _limits(bits: int, signed: bool) -> tuple[int, int]:
    return (-(1 << bits - 1), (1 << bits - 1) - 1) if signed else (0, (1 << bits) - 1)


def _type_name(ty: Type) -> str:
    return _TYPE_NAMES[ty.scalar] + (str(ty.count) if isinstance(ty, VectorType) else "")


def _convert(
    b: DeviceBuilder, x: Value, ty: Type, signs: Signs, saturates: bool, rounding: str
) -> Value:
    name = "convert_" + "u" * (not signs.result) + _type_name(ty)
    name += "_sat" * (saturates and isinstance(ty.scalar, IntType))
    return call_overload(b, name + "_" * bool(rounding) + rounding, ty, x, signed=signs.operand)


def _rounding_symbol(instruction: str, source: Type, result: Type, rounding: str) -> str:
    """The one spelling of a conversion to a float that the back end is given."""
    name = f"__spirv_{instruction}_R{_type_name(result)}_{rounding}"
    return mangle(name, [c_type(source, _SIGNS[instruction].operand)])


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
    (x,), (_, _, *rounding) = call.arguments, name_of(call).split("_")
    source, result = x.type.scalar, call.type.scalar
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
    symbol = _rounding_symbol(_INSTRUCTIONS[opcode], x.type, call.type, rounding[0])
    return call_symbol(b, symbol, call.type, x)


def _is_half_to_integer(call: Call) -> bool:
    return call.arguments[0].type.scalar is HALF and isinstance(call.type.scalar, IntType)


@table.lowers("call", when=calls(CONVERSIONS, _is_half_to_integer), needed_by=INTEL_CPU)
def convert_half_through_float(b: DeviceBuilder, call: Call) -> Value:
    """Intel's CPU runtime does not saturate a `half` NaN to zero."""
    wide = b.fpext(call.arguments[0], shaped_like(call.type, FLOAT))
    return call_overload(b, name_of(call), call.type, wide)


def _is_decorated_conversion(device: Device, i: Instruction) -> bool:
    return device.is_decorated(i) and all(x.type.scalar in _TYPE_NAMES for x in (i, *i.operands))


@table.lowers(*_INSTRUCTIONS, when=_is_decorated_conversion, needed_by=BACK_END, reads_modes=True)
def convert_as_decorated(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end forgets the decorations of a cast that it folds."""
    modes, signs = b.device.modes(i), _SIGNS[_INSTRUCTIONS[i.opcode]]
    rounding = stated.value if (stated := modes.stated_rounding) else ""
    return _convert(b, i.operands[0], i.type, signs, modes.saturates, rounding)


_spells_a_conversion = spells(
    {
        "F:L": "ConvertSToF ConvertUToF FConvert",
        "I:L": "ConvertFToS ConvertFToU SConvert UConvert SatConvertSToU SatConvertUToS",
    }
)


def _is_spelt_freely(device: Device, call: Call) -> bool:
    if not _spells_a_conversion(device, call):
        return False
    instruction, _, rounding = spelling_of(call.callee_name)
    ours = _rounding_symbol(instruction, call.arguments[0].type, call.type, rounding)
    is_ours = isinstance(call.type.scalar, FloatType) and call.callee_name.startswith(ours)
    return not is_ours or device.is_decorated(call)


@table.lowers("call", when=_is_spelt_freely, needed_by=BACK_END, reads_modes=True)
def convert_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """The back end takes the signs from the mangling, and lets integers have a rounding mode."""
    (instruction, saturates, rounding), modes = spelling_of(call.callee_name), b.device.modes(call)
    saturates = saturates or modes.saturates or instruction.startswith("Sat")
    rounding = rounding or (stated.value if (stated := modes.stated_rounding) else "")
    return _convert(b, call.arguments[0], call.type, _SIGNS[instruction], saturates, rounding)
