"""What OpenCL's builtins mean, from its specification and that of SPIR-V."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...ir.instructions import Call
from ...ir.mangling import demangle, source_name
from ...ir.symbols import Function
from ...target import opencl
from ...target.builtins import PRINTF, is_reserved
from ...target.overloads import fits
from ..outside import Outside
from ..terms import Lanes
from . import memory, synchronization, values
from .site import Site

_FAMILIES = [*values.RULES, *memory.RULES, *synchronization.RULES]


def _name(m: Outside, callee: Function) -> str | None:
    name = source_name(callee.name)
    if name.partition(".")[0].startswith(PRINTF):
        return "printf"
    if is_reserved(name):
        return name.removeprefix("__spirv_ocl_")
    if opencl.is_provided(m.module, callee):
        return name
    # A test's module may have no triple, and C's math functions are on any target.
    types = [callee.signature.result, *(a.type for a in callee.signature.arguments)]
    listed = opencl.MATH if name == callee.name else opencl.OVERLOADS
    return name if name in listed and fits(listed[name], types) else None


def is_builtin(m: Outside, callee: Function) -> bool:
    return _name(m, callee) is not None


def meaning(m: Outside, call: Call, callee: Function, arguments: Sequence[Lanes]) -> Lanes | None:
    """None for a function that has none here."""
    if (name := _name(m, callee)) is None:
        return None
    mangled = demangle(callee.name)
    site = Site(m, call, name, (mangled and mangled.parameters) or (), arguments)
    for pattern, rule in _FAMILIES:
        if (found := re.fullmatch(pattern, name)) and (result := rule(site, found)) is not None:
            return result
    return None
