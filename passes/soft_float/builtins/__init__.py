"""Calls to builtins that take or give a softened float."""

from __future__ import annotations

import re
from collections.abc import Callable

from legalize.ir.instructions import Call, Instruction
from legalize.ir.mangling import source_name
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError

from ...lowering.groups.spelling import spelling_of
from ...lowering.runtime_library import is_runtime_routine
from ..site import Site
from . import complex_numbers, conversions, groups, mathematics, memory, moves, printing, vendors
from .names import complex_format, has_types, opencl_name

_Rule = Callable[[Site, Call, re.Match[str]], Value | None]
#: Families whose names say more than which function it is, with their types. A rule gets the match.
_FAMILIES: list[tuple[str, str | None, _Rule]] = [
    (conversions.IN_OPENCL, "L:F L:I", conversions.convert),
    (conversions.IN_SPIRV, "L:F L:I", conversions.convert),
    (memory.LOADS, "F:zp F:zpn", memory.load),
    (memory.STORES, "v:Fzp v:Fzpn", memory.store),
    (memory.ATOMIC_UPDATES, "s:pF s:pFn s:pFnn s:pnnF", memory.update),
    (groups.ALL_EQUAL, "z:F z:nF", groups.all_equal),
    (moves.SELECT, "F:UFF F:zFF", moves.select),
    (moves.SAME_BITS, "x:x", moves.same_bits),
    (moves.EXTRACT, "s:Fz", moves.extract),
    (moves.INSERT, "F:Fsz", moves.insert),
    (moves.OF_BITS, None, moves.call_on_integers),
    (printing.PRINTF, None, printing.print_through_float),
]


def computes(p: Site, call: Instruction) -> bool:
    """Whether a builtin is known to need more of a device than moving and converting floats."""
    assert isinstance(call, Call)
    is_vote = re.fullmatch(groups.ALL_EQUAL, source_name(call.callee_name))
    return bool(opencl_name(p.context.module, call) or spelling_of(call) or is_vote)


def lower(p: Site, call: Call) -> Value | None:
    if call.opcode != "call":
        raise UnsupportedError("a builtin cannot throw", "declare it noexcept, as its header does")
    if is_runtime_routine(call.callee_name) or complex_format(call.callee_name):
        return complex_numbers.lower(p, call)
    if spelling := spelling_of(call):
        return groups.reduce_or_scan(p, call, spelling)
    name = opencl_name(p.context.module, call)
    if name in moves.CHOICES:
        return moves.CHOICES[name](p, call)
    if name in vendors.RULES:
        return vendors.RULES[name](p, call)
    if name in complex_numbers.OF_ONE_NUMBER:
        return complex_numbers.of_one_number(p, call, name)
    if result := mathematics.lower(p, call, name):
        return result
    types = [x.type for x in (call, *call.arguments)]
    for pattern, overloads, rule in _FAMILIES:
        found = re.fullmatch(pattern, source_name(call.callee_name))
        if found and (overloads is None or has_types(overloads, types)):
            return rule(p, call, found)
    raise UnsupportedError(
        f"the builtin @{call.callee_name} has no form for softened floats",
        "call it on float, or compute it with other builtins",
    )
