"""Refinement by proof: wherever the original is defined, the new function is, and agrees with it
on everything that is not poison."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import Any

import z3

from ..semantics.objects import Byte
from ..semantics.terms import OFFSET_BITS, Algebra, Lane, Term, UnmodelledError
from ..semantics.world import World
from .differences import differences, observed
from .pair import Outcome, Pair
from .verdicts import Verdict, counterexample

_MAX_PATHS = 64


class SymbolicWorld(World):
    a = Algebra(z3)

    def __init__(self, unroll: int) -> None:
        super().__init__()
        self.max_turns = unroll

    def bits(self, name: str, width: int) -> Term:
        return z3.BitVec(name, width)

    def is_poison(self, name: str) -> Term:
        return z3.Bool("poison " + name)

    def byte(self, buffer: str, offset: Term) -> Byte:
        index = z3.BitVecSort(OFFSET_BITS)
        bits = z3.Function("bytes of " + buffer, index, z3.BitVecSort(8))
        return Byte(bits(offset), z3.Function("poison in " + buffer, index, z3.BoolSort())(offset))

    def function(self, name: str, arguments: Sequence[Term], width: int) -> Term:
        sorts = [x.sort() for x in arguments]
        return z3.Function(f"{name} {sorts} {width}", *sorts, z3.BitVecSort(width))(*arguments)


class ModelWorld(World):
    """A solver's model, to replay on the interpreter."""

    def __init__(self, model: Any, symbolic: SymbolicWorld) -> None:
        self._model, self._symbolic, self.identities = model, symbolic, symbolic.identities

    def _value(self, term: Term) -> Term:
        value = self._model.eval(term, model_completion=True)
        return (
            z3.is_true(value) if z3.is_bool(term) else self.a.number(value.as_long(), term.size())
        )

    def bits(self, name: str, width: int) -> Term:
        return self._value(self._symbolic.bits(name, width))

    def is_poison(self, name: str) -> Term:
        return self._value(self._symbolic.is_poison(name))

    def byte(self, buffer: str, offset: Term) -> Byte:
        byte = self._symbolic.byte(buffer, offset)
        return Byte(self._value(byte.bits), self._value(byte.poison))

    def function(self, name: str, arguments: Sequence[Term], width: int) -> Term:
        given = [z3.BitVecVal(x.value, x.size()) for x in arguments]
        return self._value(self._symbolic.function(name, given, width))


def _paths(pair: Pair, world: World, side: str) -> Iterator[Outcome]:
    pending: list[list[bool]] = [[]]
    for _ in range(_MAX_PATHS):
        prefix = pending.pop()
        outcome = pair.execute(world, side, prefix)
        yield outcome
        taken = outcome.machine.decisions
        pending += [[*taken[:at], True] for at in range(len(prefix), len(taken))]
        if not pending:
            return
    raise UnmodelledError(f"it has more than {_MAX_PATHS} paths")


class _Solver:
    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def model(self, formula: Term, quantified: bool = False) -> Any:
        """None if there is none. Raises `TimeoutError`."""
        solver = z3.Solver() if quantified else z3.SolverFor("QF_UFBV")
        solver.set(timeout=max(int((self._deadline - time.monotonic()) * 1000), 1))
        solver.add(formula)
        answer = solver.check()
        if answer == z3.unknown:
            raise TimeoutError
        return solver.model() if answer == z3.sat else None


def _likely_choices(
    a: Algebra, choices: Sequence[Term], frozen: Sequence[Term]
) -> Iterator[list[tuple[Term, Term]]]:
    """What the new function froze last, lane for lane or bit for bit. It spares a quantifier."""
    widths = [choice.size() for choice in choices]
    if len(frozen) >= len(choices):
        yield list(zip(choices, map(a.resize, frozen[-len(choices) :], widths), strict=True))
    for start in reversed(range(len(frozen))):
        if sum(x.size() for x in frozen[start:]) >= sum(widths):
            pieces = a.regroup([Lane(x) for x in frozen[start:]], widths)
            yield [(choice, piece.bits) for choice, piece in zip(choices, pieces, strict=True)]
            return


def prove(pair: Pair, seconds: float, unroll: int) -> Verdict | None:
    """None when the solver settles nothing. Raises `UnmodelledError`."""
    world, solver = SymbolicWorld(unroll), _Solver(seconds)
    a, before, after = world.a, *(list(_paths(pair, world, side)) for side in ("before", "after"))

    def taken(path: Outcome) -> Term:
        return a.all(path.machine.conditions)

    def defined(path: Outcome) -> Term:
        return a.all([taken(path), a.no(a.any(path.machine.hazards))])

    def fails(old: Outcome, new: Outcome) -> Term:
        stages = differences(old, new)
        differs = (a.all([counts, a.any(d.is_wrong for d in found)]) for counts, found in stages)
        return a.all([taken(new), a.any(differs)])

    seen = [(old, condition) for old in before if (condition := observed(old)[0]) is not False]
    failure = a.any(a.all([taken(old), a.any(fails(old, new) for new in after)]) for old, _ in seen)
    choices = list(
        {str(c) + str(c.size()): c for old in before for c in old.machine.choices}.values()
    )
    try:
        model = solver.model(failure)
        if model is not None and choices:
            # The original may freeze poison to any value, so a fault must hold for them all.
            guesses = _likely_choices(a, choices, after[0].machine.frozen_values)
            model = None
            if not any(solver.model(z3.substitute(failure, *x)) is None for x in guesses):
                model = solver.model(z3.ForAll(choices, failure), quantified=True)
        if model is not None:
            replay = ModelWorld(model, world)
            return counterexample(
                pair, replay, *(pair.execute(replay, s) for s in ("before", "after"))
            )
        completes = a.any(defined(old) for old in before if old.result is not None)
        runs_on = [defined(old) for old in before if old.machine.is_cut_short]
        runs_on += [a.all([completes, taken(new)]) for new in after if new.machine.is_cut_short]
        is_bounded = solver.model(a.any(runs_on)) is not None
        if solver.model(completes) is None:
            is_seen = a.any(a.all([taken(old), condition]) for old, condition in seen)
            return (
                None
                if is_bounded or solver.model(is_seen) is not None
                else Verdict("always-undefined")
            )
        compared = a.all([completes, a.any(taken(new) for new in after if new.result is not None)])
        if is_bounded and solver.model(compared) is None:
            return None
    except TimeoutError:
        return None
    return Verdict("bounded", unroll) if is_bounded else Verdict("proved")
