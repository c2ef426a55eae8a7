"""What OpenCL's builtins mean, from its specification and that of SPIR-V."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ....ir.instructions import Call
from ....ir.mangling import demangle, source_name
from ....ir.module import Module
from ....ir.symbols import Function
from ....ir.types import IntType
from ....target import opencl
from ....target.builtins import PRINTF, has_reserved_prefix
from ....target.overloads import fits
from ..claims import Claim
from ..outside import Outside
from ..terms import Lanes
from . import memory, small_floats, synchronization, values
from .site import Site

_FAMILIES = [*small_floats.RULES, *values.RULES, *memory.RULES, *synchronization.RULES]
#: Each is undefined for more operands, or may fail more often, than its rule says.
_WEAKER_THAN_MODELLED = r"(min|max|clamp)$|v(load|store)a|atomic_compare_exchange_weak"


def _as_in_opencl_c(name: str, symbol: str) -> str:
    """SPIR-V names the sign of `u_min`, and a rule reads it from the first parameter."""
    if re.fullmatch("__spirv_(Is(Nan|Inf|Finite|Normal))", name):
        return name.removeprefix("__spirv_").lower()
    name, mangled = name.removeprefix("__spirv_ocl_"), demangle(symbol)
    is_signed = mangled.parameters[0].is_signed if mangled and mangled.parameters else None
    return name if is_signed is None else name.removeprefix("s_" if is_signed else "u_")


def _name(module: Module, callee: Function) -> str | None:
    name = source_name(callee.name)
    if name.partition(".")[0].startswith(PRINTF):
        return "printf"
    if has_reserved_prefix(name):
        return _as_in_opencl_c(name, callee.name)
    if opencl.is_supplied_by_device(module, callee):
        return name
    # A test's module may have no triple, and C's math functions are on any target.
    types = [callee.signature.result, *(a.type for a in callee.signature.arguments)]
    listed = opencl.MATH if name == callee.name else opencl.OVERLOADS
    return name if name in listed and fits(listed[name], types) else None


def is_known_by_name(module: Module, callee: Function) -> bool:
    return _name(module, callee) is not None


def meaning(m: Outside, call: Call, callee: Function, arguments: Sequence[Lanes]) -> Lanes | None:
    """None for a function that has none here."""
    if (name := _name(m.module, callee)) is None:
        return None
    is_exact = name in ("min", "max") and isinstance(call.type.scalar, IntType)
    if not is_exact and (weaker := re.match(_WEAKER_THAN_MODELLED, name)):
        m.claims.append(Claim(f"the builtin {weaker[0]}"))
    mangled = demangle(callee.name)
    site = Site(m, call, name, (mangled and mangled.parameters) or (), arguments)
    for pattern, rule in _FAMILIES:
        if (found := re.fullmatch(pattern, name)) and (result := rule(site, found)) is not None:
            return result
    return None
