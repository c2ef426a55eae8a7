"""Operations on extended floats that give the same result in the narrow format.

That holds where subnormals are flushed too: only the narrow format has any here.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence

from legalize.ir import float_literals
from legalize.ir.instructions import Instruction
from legalize.ir.types import DOUBLE, FloatType, Type, shaped_like
from legalize.ir.values import ConstantAggregate, ConstantFloat, Value, Zero, zero

from ..lowering.rounding import Rounding
from . import operations
from .builtins.names import opencl_name
from .modes import departures, flushing
from .site import Site

#: A device rounds these correctly.
_ON_THE_DEVICE = ("fadd", "fsub", "fmul")
#: With twice the precision and two bits more, rounding these twice is as good as once (Figueroa,
#: "When is double rounding innocuous?"). The others are exact.
_INNOCUOUS = (
    *_ON_THE_DEVICE,
    *"fdiv sqrt frem fmod floor ceil trunc rint nearbyint round roundeven".split(),
    *"fmin fmax minnum maxnum minimum maximum".split(),
)


def _source(value: Value) -> Value | None:
    return value.operands[0] if isinstance(value, Instruction) and value.opcode == "fpext" else None


def _exactly(value: Value, form: Type) -> Value | None:
    """An operand of the input that has the same value in the narrower format `form`."""
    ty = shaped_like(value.type, form)
    if source := _source(value):
        return source if source.type is ty else None
    if isinstance(value, Zero):
        return zero(ty)
    if isinstance(value, ConstantAggregate):
        lanes = [_exactly(lane, form) for lane in value.elements]
        return ConstantAggregate(ty, filter(None, lanes)) if all(lanes) else None
    if not isinstance(value, ConstantFloat) or value.type is not DOUBLE:
        return None
    assert isinstance(ty, FloatType)
    (number,) = struct.unpack("<d", value.pattern.to_bytes(8, "little"))
    fraction, exponent = math.frexp(number)
    is_normal = 1 - ty.bias < exponent <= ty.bias + 1
    is_exact = math.isinf(number) or (is_normal and math.ldexp(fraction, ty.precision).is_integer())
    return ConstantFloat(ty, float_literals.encode(ty, number)) if is_exact else None


def _all_exactly(values: Sequence[Value], ty: Type) -> list[Value] | None:
    narrow = [_exactly(value, ty.scalar) for value in values]
    return list(filter(None, narrow)) if all(narrow) else None


def _is_native(p: Site, ty: Type) -> bool:
    return ty.scalar.text in ("half", "float", "double") and not p.shared.is_soft(ty)


def _is_far_wider(wide: Type, narrow: Type) -> bool:
    assert isinstance(wide, FloatType) and isinstance(narrow, FloatType)
    return (
        wide.precision >= 2 * narrow.precision + 2 and wide.exponent_bits > narrow.exponent_bits + 1
    )


def _truncation(p: Site, i: Instruction) -> Value | None:
    (wide,), form, modes = i.operands, i.type.scalar, p.modes(i)
    if same := _exactly(wide, form):
        return None if departures(modes, i.opcode, form) else p.operand(same)
    if not isinstance(wide, Instruction) or not _is_far_wider(wide.type.scalar, form):
        return None
    name = opencl_name(p.context.module, wide) if wide.operation == "call" else wide.operation
    name = name.removeprefix("llvm.")
    if name not in _INNOCUOUS or not (operands := _all_exactly(wide.inputs, i.type)):
        return None
    roundings = {modes.rounding(form), p.modes(wide).rounding(wide.type.scalar)}
    if roundings != {Rounding.NEAREST} or modes.stated_rounding:
        return None
    if name in _ON_THE_DEVICE and _is_native(p, i.type):
        return p.b.binary(name, p.operand(operands[0]), p.operand(operands[1]))
    return p.lanewise(flushing(modes, name, operations.RULES[name]), operands, i.type)


def narrowed(p: Site, i: Instruction) -> Value | None:
    """The result of `i`, if the wide format is not needed for it."""
    if i.opcode == "fptrunc":
        return _truncation(p, i)
    source = next(filter(None, map(_source, i.operands)), None)
    if i.opcode not in ("fcmp", "fptosi", "fptoui") or not source or not _is_native(p, source.type):
        return None
    modes, operands = p.modes(i), _all_exactly(i.operands, source.type)
    if not operands or modes.saturates or modes.stated_rounding:
        return None
    return p.b.append(i.remade(i.type, list(map(p.operand, operands))))
