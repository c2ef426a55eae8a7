"""`convert_T`, and SPIR-V's conversion instructions as functions."""

from __future__ import annotations

import re

from legalize.ir.instructions import Call
from legalize.ir.mangling import demangle
from legalize.ir.types import FloatType, Type
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError

from ...lowering.builder import RuleBuilder
from ...lowering.float_core import conversions
from ...lowering.float_core.reals import Real
from ...lowering.float_core.scaling import to_integer
from ...lowering.float_modes import Modes
from ...lowering.integers.operators import Bits, Signed
from ...lowering.rounding import Rounding
from ..modes import flushing
from ..site import Rule, Site

_SUFFIXES = r"[a-z]+\d*(?:_sat)?(?:_(?P<rounding>rt[ezpn]))?"
IN_OPENCL = r"convert_(?P<to_unsigned>u)?" + _SUFFIXES
IN_SPIRV = (
    r"__spirv_(?:FConvert|ConvertFTo(?:S|(?P<to_unsigned>U))|Convert(?P<sign>[SU])ToF)_R"
    + _SUFFIXES
)


def conversion(modes: Modes, to: Type, is_signed: bool, named: Rounding | None = None) -> Rule:
    """`is_signed` is said of whichever side is an integer. A result out of range may be anything
    without `_sat`, so it always saturates."""
    named = named or modes.stated_rounding

    def rule(b: RuleBuilder, x: Real | Signed) -> Real | Bits:
        if not isinstance(to, FloatType):
            assert isinstance(x, Real)
            return to_integer(b, x, to.bits, is_signed, named)
        rounding = named or modes.rounding(to)
        if isinstance(x, Real):
            return conversions.convert(b, x, to, rounding)
        return conversions.from_integer(b, x if is_signed else x.unsigned, to, rounding)

    return flushing(modes, "convert", rule)


def _takes_signed(call: Call, name: re.Match[str]) -> bool:
    if sign := name.groupdict().get("sign"):
        return bool(sign == "S")
    mangled = demangle(call.callee_name)
    signed = mangled.parameters[0].is_signed if mangled and mangled.parameters else None
    if signed is None:
        reason = f"the name @{call.callee_name} does not say whether its operand is signed"
        raise UnsupportedError(reason, "declare it under the name that clang gives it in OpenCL C")
    return signed


def convert(p: Site, call: Call, name: re.Match[str]) -> Value:
    is_from_float = isinstance(call.arguments[0].type.scalar, FloatType)
    is_signed = not name["to_unsigned"] if is_from_float else _takes_signed(call, name)
    named = Rounding(name["rounding"]) if name["rounding"] else None
    rule = conversion(p.modes(call), call.type.scalar, is_signed, named)
    return p.lanewise(rule, call.arguments, call.type)
