"""Checks that one module means what another meant. It shares no rule with any pass."""

from __future__ import annotations

import importlib.util
import math
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from ..ir.layout import UnsizedTypeError
from ..ir.module import Module
from ..ir.parser import LimitError
from ..ir.symbols import Function
from ..ir.values import ConstantInt
from ..support.isolation import ChildDiedError, isolated
from .pair import Pair, SignatureError
from .running import Jit, test
from .terms import UnmodelledError
from .verdicts import Verdict

WITHOUT_Z3 = (
    "z3 is not installed, so functions are only tested; with the extra [prove] most are proved "
    "for every input, poison included"
)
_NONLINEAR = ("mul", "udiv", "sdiv", "urem", "srem")
_DIED = "the check crashed or ran out of time"


class Effort(NamedTuple):
    #: For each function, and each of proving and running.
    seconds: float = 10
    unroll: int = 12
    trials: int = 500
    prove: bool = True


def can_prove() -> bool:
    return importlib.util.find_spec("z3") is not None


def summary(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {kind}" for kind, count in counts.most_common()) or "no functions"


def _multiplies_wide_unknowns(function: Function) -> bool:
    return any(
        i.operation.removesuffix(".with.overflow").endswith(_NONLINEAR)
        and i.operands[-1].type.scalar.bits > 8
        and (i.operands[-1].type.scalar.bits > 64 or not isinstance(i.operands[-1], ConstantInt))
        for i in function.instructions()
    )


class Checker:
    def __init__(self, before: Module, after: Module, effort: Effort) -> None:
        self._before, self._after, self._effort = before, after, effort
        self.functions = [f.name for f in before.functions if not f.is_declaration]

    @cached_property
    def _jit(self) -> Jit:
        return Jit(self._after)

    def verdicts(self) -> Iterator[tuple[str, Verdict]]:
        return ((name, self.verdict(name)) for name in self.functions)

    def verdict(self, name: str) -> Verdict:
        effort, new = self._effort, self._after.function(name)
        if not new or new.is_declaration:
            return Verdict("unknown", reason="the second module does not define it")
        try:
            pair = Pair(name, self._before, self._after)
            # The solver either sees at once that two products are the same, or never does.
            share = 0.1 if _multiplies_wide_unknowns(pair.old) else 1
        except (SignatureError, LimitError) as error:
            return Verdict("unknown", reason=str(error))
        if effort.prove and can_prove():
            from .proving import prove

            proof = self._contained(partial(prove, pair, effort.seconds * share, effort.unroll))
            if proof and proof.kind != "unknown":
                return proof
        run = partial(test, pair, seconds=effort.seconds, trials=effort.trials)
        result = self._contained(partial(run, jit=self._jit))
        if result and result.reason.startswith(_DIED):  # the interpreter can say why
            result = self._contained(partial(run, jit=None))
        assert result
        return result

    def _contained(self, attempt: Callable[[], Verdict | None]) -> Verdict | None:
        """In a child process with a time limit, since the code under test may crash or hang."""

        def limited() -> Verdict | None:
            if hasattr(signal, "alarm"):
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(math.ceil(self._effort.seconds * 1.5) + 1)
            try:
                return attempt()
            except (UnmodelledError, SignatureError, LimitError) as error:
                return Verdict("unknown", reason=str(error))
            except UnsizedTypeError as error:
                return Verdict("unknown", reason=f"the size of {error} is not known")

        try:
            return isolated(limited)
        except ChildDiedError as death:
            return Verdict("unknown", reason=f"{_DIED}: {death}")
