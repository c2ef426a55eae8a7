"""`igc-legalize --check`."""

from __future__ import annotations

import sys
from collections import Counter
from itertools import chain

from ..framework.pass_manager import Context
from ..ir.module import Module
from ..support.diagnostics import InternalError
from ..support.progress import progress
from . import WITHOUT_Z3, Checker, Effort, can_prove, summary


def check_own_run(before: str, after: str, context: Context) -> None:
    """Raises `InternalError` on a wrong function. One that cannot be checked gets a warning."""
    if not can_prove():
        context.report("warning", WITHOUT_Z3)
    checker, counts, wrong = Checker(Module(before), Module(after), Effort()), Counter[str](), []
    with progress(len(checker.functions), "function") as advance:
        for name, verdict in chain(checker.verdicts(), checker.faulty_variables()):
            advance("", sys.stderr)
            counts[verdict.kind] += 1
            context.statistics[f"check: functions {verdict.kind}"] += 1
            if verdict.kind == "wrong":
                wrong.append(verdict.format(name))
            elif verdict.kind == "unknown":
                entity = context.module.function(name) or context.module.variable(name)
                context.report("warning", f"not checked: {verdict.reason}", entity)
    if wrong:
        raise InternalError.because(
            "the output does not mean what the input did\n" + "\n".join(wrong)
        )
    context.report("note", "checked: " + summary(counts))
