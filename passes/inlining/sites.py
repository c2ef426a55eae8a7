"""Where the routines are called: how deep in loops, and in how many copies."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from legalize.ir.cfg import Loop, innermost_loops, post_order
from legalize.ir.instructions import Call
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.values import has_attribute

from .forms import Routines


class Group(NamedTuple):
    """The calls to one routine from one loop, or from the rest of a function."""

    routine: Function
    calls: list[Call]
    caller: Function
    loop: Loop
    #: The loops around the calls, with those around the deepest call to `caller`.
    depth: int
    #: How many calls these are once the driver has inlined `caller`.
    copies: int
    #: The function that they then lie in; `caller` if there are several.
    home: Function
    #: Whether a kernel of this module leads to them.
    is_launched: bool
    #: The most calls that stand for one instruction of the input, as for the lanes of a vector.
    lanes: int


class _Place(NamedTuple):
    depth: int
    copies: int
    home: Function
    is_launched: bool


def _callers_first(module: Module, routines: Routines) -> list[Function]:
    """The other functions that lead to a routine."""
    callers = module.callers_of(module.functions)
    order = post_order(
        (f for f in module.functions if f in routines), lambda callee: list(callers[callee])
    )
    return [function for function in order if function.blocks and function not in routines]


def _place(module: Module, function: Function, calls: list[_Place]) -> _Place:
    """From those of the calls to it."""
    depth = max((call.depth for call in calls), default=0)
    is_launched = function.is_kernel or any(call.is_launched for call in calls)
    attributes = module.attribute_groups.of(function.signature.suffix)
    if not calls or has_attribute(attributes, "noinline"):
        return _Place(depth, 1, function, is_launched)
    calls = [call for call in calls if call.is_launched == is_launched]  # a driver drops the others
    homes = {call.home for call in calls}
    copies = sum(call.copies for call in calls) + function.is_kernel
    return _Place(depth, copies, homes.pop() if len(homes) == 1 else function, is_launched)


def call_groups(module: Module, routines: Routines) -> list[Group]:
    groups: list[Group] = []
    callers: dict[str, list[_Place]] = defaultdict(list)
    for function in _callers_first(module, routines):
        place = _place(module, function, callers[function.name])
        found: dict[tuple[Loop, Function], list[Call]] = defaultdict(list)
        for block, loop in innermost_loops(function.blocks[0]).items():
            for i in block.instructions:
                if isinstance(i, Call):
                    callers[i.callee_name].append(place._replace(depth=place.depth + loop.depth))
            for call, routine in routines.costly_calls(block.instructions):
                found[loop, routine].append(call)
        for (loop, routine), calls in found.items():
            lanes = max(Counter(call.origin or call for call in calls).values())
            here = place._replace(depth=place.depth + loop.depth, copies=place.copies * len(calls))
            groups.append(Group(routine, calls, function, loop, *here, lanes))
    return groups
