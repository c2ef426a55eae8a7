"""Calls to builtins that take or give a softened float."""

from __future__ import annotations

import re
from collections.abc import Callable

from legalize.ir.instructions import Call
from legalize.ir.mangling import source_name
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError

from ..site import Site
from . import conversions, mathematics, memory, moves, printing
from .names import opencl_name

#: Families whose names say more than which function it is. A rule gets the match.
_FAMILIES: list[tuple[str, Callable[[Site, Call, re.Match[str]], Value | None]]] = [
    (conversions.IN_OPENCL, conversions.convert),
    (conversions.IN_SPIRV, conversions.convert),
    (memory.LOADS, memory.load),
    (memory.STORES, memory.store),
    (memory.ATOMIC_UPDATES, memory.update),
    (moves.OF_BITS, moves.call_on_integers),
    (printing.PRINTF, printing.print_through_float),
]


def lower(p: Site, call: Call) -> Value | None:
    if call.opcode != "call":
        raise UnsupportedError("a builtin cannot throw", "make it an ordinary call")
    name = opencl_name(p.context.module, call)
    if name in moves.CHOICES:
        return moves.CHOICES[name](p, call)
    if result := mathematics.lower(p, call, name):
        return result
    for pattern, rule in _FAMILIES:
        if found := re.fullmatch(pattern, source_name(call.callee_name)):
            return rule(p, call, found)
    raise UnsupportedError(
        f"the builtin @{call.callee_name} has no form for softened floats",
        "call it on float, or compute it with other builtins",
    )
