"""The `limit-inlining` pass. A driver inlines whatever is not marked, and then takes minutes."""

from __future__ import annotations

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.module import Module

from .budget import decisions
from .forms import Routines
from .sites import call_groups


class LimitInlining(Pass):
    """Chooses for each call to a helper how much of it the driver may copy."""

    def run(self, module: Module, context: Context) -> None:
        routines = Routines(module)
        groups, budget = call_groups(module, routines), context.profile.inline_budget
        # Clang exports a twin of each kernel, which must not take what the kernel needs.
        for is_launched in (True, False):
            share = [group for group in groups if group.is_launched == is_launched]
            for group, form, cost in decisions(share, routines, budget):
                routines.redirect(group.caller, group.calls, form)
                budget -= cost
                context.count(form.value, len(group.calls))
                context.count("budget spent", cost)
        routines.drop_unused()
