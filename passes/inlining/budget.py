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


class Decision(NamedTuple):
    group: Group
    form: Form
    cost: int


def decisions(groups: Sequence[Group], routines: Routines, budget: int) -> Iterator[Decision]:
    """The deepest loops come first, then the shortest, and within one the cheapest routines."""
    copies = Counter[tuple[Function, Function]]()
    for group in groups:
        copies[group.home, group.routine] += group.copies

    def inlined(group: Group, form: Form) -> Decision:
        """A kernel needs one copy of a routine anyway."""
        size, everywhere = routines.size(group.routine, form), copies[group.home, group.routine]
        is_only_use = form is Form.WHOLE and everywhere == group.copies
        return Decision(group, form, size * (group.copies - is_only_use))

    lengths = Counter[tuple[Function, Loop]]()
    for group in groups:
        lengths[group.caller, group.loop] += inlined(group, Form.WHOLE).cost

    def urgency(group: Group) -> tuple[int, ...]:
        return -group.depth, lengths[group.caller, group.loop], routines.size(group.routine)

    # Whole copies are the faster: with no call left, a driver can vectorize the kernel.
    forms = [Form.WHOLE] if lengths.total() <= budget else [Form.WHOLE, Form.COMMON]
    for group in sorted(groups, key=urgency):
        cheapest = min((inlined(group, form) for form in forms), key=lambda choice: choice.cost)
        if group.lanes > _MOST_LANES or cheapest.cost > budget:
            cheapest = Decision(group, Form.CALLED, 0)
        budget -= cheapest.cost
        yield cheapest
