"""`igc-legalize --check`."""

from __future__ import annotations

from collections import Counter

from ..framework.pass_manager import Context
from ..ir.module import Module
from ..support.diagnostics import InternalError
from . import WITHOUT_Z3, Checker, Effort, can_prove, summary


def check_own_run(before: str, after: str, context: Context) -> None:
    """Raises `InternalError` on a wrong function. One that cannot be checked gets a warning."""
    if not can_prove():
        context.report("warning", WITHOUT_Z3)
    checker, counts, wrong = Checker(Module(before), Module(after), Effort()), Counter[str](), []
    for name, verdict in checker.verdicts():
        counts[verdict.kind] += 1
        context.statistics[f"check: functions {verdict.kind}"] += 1
        if verdict.kind == "wrong":
            wrong.append(verdict.format(name))
        elif verdict.kind == "unknown":
            context.report(
                "warning", f"not checked: {verdict.reason}", context.module.function(name)
            )
    if wrong:
        raise InternalError.because(
            "the output does not mean what the input did\n" + "\n".join(wrong)
        )
    context.report("note", "checked: " + summary(counts))
