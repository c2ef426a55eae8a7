"""Spends a module's budget, which counts the instructions of the copies that a driver makes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from legalize.ir.cfg import Loop
from legalize.ir.symbols import Function

from .forms import Form, Routines
from .sites import Group

#: An operation on a longer vector is a call for each lane.
_MOST_LANES = 4
#: A kernel is small, and costs nothing, if this many like it would fit the budget.
_SMALL_KERNELS = 4


class Decision(NamedTuple):
    group: Group
    form: Form
    cost: int


def decisions(groups: Sequence[Group], routines: Routines, budget: int) -> Iterator[Decision]:
    """The deepest loops come first, then the shortest, and within one the cheapest routines.

    Only loops may spend the second half.
    """
    copies = Counter[tuple[Function, Function]]()
    for group in groups:
        copies[group.home, group.routine] += group.copies

    def inlined(group: Group, form: Form) -> Decision:
        """A kernel needs one copy of a routine anyway."""
        size, everywhere = routines.size(group.routine, form), copies[group.home, group.routine]
        is_only_use = form is Form.WHOLE and everywhere == group.copies
        return Decision(group, form, size * (group.copies - is_only_use))

    lengths, totals = Counter[tuple[Function, Loop]](), Counter[Function]()
    for group in groups:
        cost = inlined(group, Form.WHOLE).cost
        lengths[group.caller, group.loop] += cost
        totals[group.home] += cost

    def urgency(group: Group) -> tuple[int, ...]:
        return -group.depth, lengths[group.caller, group.loop], routines.size(group.routine)

    # Whole copies are much the faster if they leave no call: IGC then runs more work items at once.
    small, for_loops = budget // _SMALL_KERNELS, budget // 2
    outside_loops = sum(inlined(group, Form.WHOLE).cost for group in groups if not group.depth)
    fits = totals.total() <= budget and outside_loops <= budget - for_loops
    for group in sorted(groups, key=urgency):
        whole, common = inlined(group, Form.WHOLE), inlined(group, Form.COMMON)
        if group.lanes > _MOST_LANES:
            choice = Decision(group, Form.CALLED, 0)
        elif totals[group.home] <= small:
            choice = whole._replace(cost=0)
        else:
            choice = whole if fits or whole.cost <= common.cost else common
        if choice.cost > (budget if group.depth else max(budget - for_loops, 0)):
            choice = Decision(group, Form.CALLED, 0)
        budget -= choice.cost
        yield choice
