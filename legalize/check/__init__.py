"""Checks that one module means what another meant. It shares no rule with any pass."""

from __future__ import annotations

import importlib.util
import math
import re
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from ..ir.layout import UnsizedTypeError
from ..ir.module import Module
from ..ir.parser import LimitError
from ..ir.symbols import Entity, Function, Global
from ..ir.values import ConstantInt, without_strings
from ..support.isolation import ChildDiedError, forked
from ..toolchain import llvm
from .audit import variables
from .audit.changes import is_unchanged
from .audit.findings import Finding, findings
from .engines.pair import Pair
from .engines.running import Jit, fault_with_overlap, runs_alone, test
from .engines.verdicts import Verdict
from .semantics.memory import is_constant
from .semantics.spelling import Spelling
from .semantics.terms import UnmodelledError

WITHOUT_Z3 = (
    "z3 is not installed, so functions are only tested; with the extra [prove] most are proved "
    "for every input, poison included"
)
_NONLINEAR = ("mul", "udiv", "sdiv", "urem", "srem")
_FLOAT = re.compile(r"(?<![-\w.$%@!])(half|bfloat|double|x86_fp80|fp128)\b")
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


def _float_types(functions: Iterable[Entity]) -> set[str]:
    return {name for f in functions for name in _FLOAT.findall(without_strings(f.text))}


def _is_outside(entity: Entity) -> bool:
    if isinstance(entity, Global):
        return not (is_constant(entity) and entity.definition.value)
    return entity.text.startswith("declare") and not entity.name.startswith("llvm.")


class Checker:
    def __init__(self, before: Module, after: Module, effort: Effort) -> None:
        self._before, self._after, self._effort = Spelling(before), Spelling(after), effort
        self.functions = [f.name for f in before.functions if not f.is_declaration]
        self._fault_of = cache(self._compare_variable)

    def verdicts(self) -> Iterator[tuple[str, Verdict]]:
        return ((name, self.verdict(name)) for name in self.functions)

    def faulty_variables(self, everywhere: bool = True) -> Iterator[tuple[str, Verdict]]:
        """Of all there are, or of those that the chosen functions need."""
        before, after = self._before, self._after
        needed = (x for name in self.functions for x in before.needed_by(name))
        for variable in before.module.globals if everywhere else dict.fromkeys(needed):
            if verdict := self._fault_of(variable):
                yield variable.name, verdict
        for variable in after.module.globals if everywhere else ():
            if variable.name not in before.entities and variables.is_exported(variable):
                yield variable.name, Verdict("unknown", reason="only the second module has it")

    def _compare_variable(self, variable: Entity) -> Verdict | None:
        before, after, name = self._before, self._after, variable.name
        if not isinstance(variable, Global) or (
            name in after.entities and before.of(name) == after.of(name)
        ):
            return None
        return self._contained(partial(variables.compare, variable, before, after))

    def verdict(self, name: str) -> Verdict:
        new = self._after.module.function(name)
        if not new or new.is_declaration:
            return Verdict("unknown", reason="the second module does not define it")
        if is_unchanged(name, self._before, self._after):
            return Verdict("unchanged")
        try:
            pair = Pair(name, self._before, self._after)
            doubts = list(findings(name, self._before, self._after))
        except (UnmodelledError, LimitError, UnsizedTypeError) as error:
            return Verdict("unknown", reason=str(error))
        changed = filter(self._fault_of, self._before.needed_by(name))
        doubts += [Finding(f"@{variable.name} has changed") for variable in changed]
        verdict = self._proved_or_tested(pair)
        if verdict.kind not in ("wrong", "unknown"):
            verdict = self._wrong_with_overlap(pair) or verdict
        for doubt in doubts if verdict.kind not in ("wrong", "unknown") else ():
            if not (doubt.is_modelled and verdict.kind == "proved"):
                return Verdict("unknown", reason=doubt.reason)
        return verdict

    def _proved_or_tested(self, pair: Pair) -> Verdict:
        proof = self._proved(pair)
        if proof and proof.kind != "bounded":
            return proof
        tested = self._tested(pair)
        if tested.kind != "tested":
            return tested
        if proof:
            return proof._replace(reason=f"also tested on {tested.evidence:,} inputs")
        return tested if tested.evidence else tested._replace(kind="unknown")

    def _proved(self, pair: Pair) -> Verdict | None:
        effort, name = self._effort, pair.old.name
        # To the solver float arithmetic is unknown, and so cannot equal its softened form.
        is_softened = any(x.name.startswith("__igc_") for x in self._after.needed_by(name)) and (
            _float_types(self._before.needed_by(name)) - _float_types(self._after.needed_by(name))
        )
        if not effort.prove or not can_prove() or is_softened:
            return None
        from .engines.proving import prove

        # The solver either sees at once that two products are the same, or never does.
        share = 0.1 if _multiplies_wide_unknowns(pair.old) else 1
        proof = self._contained(partial(prove, pair, effort.seconds * share, effort.unroll))
        return proof if proof and proof.kind != "unknown" else None

    def _tested(self, pair: Pair) -> Verdict:
        needed = self._after.needed_by(pair.new.name)
        jit = None
        if runs_alone(pair, needed):
            llvm.binding()  # once, and not in each child
            jit = cache(partial(Jit, pair.after, pair.new, needed))
        is_closed = not any(map(_is_outside, self._before.needed_by(pair.old.name)))
        run = partial(
            test,
            pair,
            seconds=self._effort.seconds,
            trials=self._effort.trials,
            is_closed=is_closed,
        )
        result = self._contained(partial(run, jit=jit))
        if jit and result and result.reason.startswith(_DIED):  # the interpreter can say why
            result = self._contained(partial(run, jit=None))
        assert result
        return result

    def _wrong_with_overlap(self, pair: Pair) -> Verdict | None:
        seconds, trials = self._effort.seconds / 10, self._effort.trials // 20
        if not (pair.has_pointers and trials):
            return None
        fault = self._contained(partial(fault_with_overlap, pair, seconds, trials))
        return fault if fault and fault.kind == "wrong" else None

    def _contained(self, attempt: Callable[[], Verdict | None]) -> Verdict | None:
        """In a child process with a time limit, since the code under test may crash or hang."""

        def limited() -> Verdict | None:
            if hasattr(signal, "alarm"):
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(math.ceil(self._effort.seconds * 1.5) + 1)
            try:
                return attempt()
            except (UnmodelledError, LimitError) as error:
                return Verdict("unknown", reason=str(error))
            except UnsizedTypeError as error:
                return Verdict("unknown", reason=f"the size of {error} is not known")

        try:
            return forked(limited)
        except ChildDiedError as death:
            return Verdict("unknown", reason=f"{_DIED}: {death}")
