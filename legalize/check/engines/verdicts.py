"""What the checker concludes about a function."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from ..semantics.machine import Machine
from ..semantics.objects import Byte
from ..semantics.terms import Lane, Lanes, UnmodelledError
from ..semantics.world import World
from .differences import UNDEFINED, Difference, differences
from .pair import Outcome, Pair

Kind = Literal["proved", "bounded", "tested", "always-undefined", "unchanged", "wrong", "unknown"]
_MAX_ROWS = 24


class Verdict(NamedTuple):
    kind: Kind
    #: For "bounded" the iterations, and for "tested" the inputs.
    evidence: int = 0
    reason: str = ""
    #: For "wrong": each input with its value.
    inputs: Sequence[tuple[str, str]] = ()
    #: For "wrong": each place, its value before and after, and whether that is a fault.
    results: Sequence[tuple[str, str, str, bool]] = ()

    def format(self, function: str) -> str:
        summary = {
            "bounded": f"proved up to {self.evidence} iterations",
            "tested": f"tested on {self.evidence:,} inputs",
            "always-undefined": "always undefined, so there is nothing to compare",
        }.get(self.kind, self.kind)
        if self.reason:
            summary += f": {self.reason}"
        lines = [f"@{function}: {summary}"]
        lines += [f"    {name} = {value}" for name, value in self.inputs]
        for place, before, after, is_wrong in self.results:
            mark = "  <- wrong" if is_wrong else ""
            lines.append(f"    {place}: before {before}, after {after}{mark}")
        return "\n".join(lines)


def _shown(lane: Lane | str) -> str:
    if isinstance(lane, str):
        return lane
    if lane.poison:
        return "poison"
    return f"{lane.base}+{lane.bits.value}" if lane.base else hex(lane.bits.value)


def _listed(lanes: Lanes) -> str:
    return _shown(lanes[0]) if len(lanes) == 1 else f"<{', '.join(map(_shown, lanes))}>"


def _buffer_rows(name: str, read: dict[int, Byte]) -> Iterator[tuple[str, str]]:
    for _, run in groupby(enumerate(sorted(read)), lambda pair: pair[1] - pair[0]):
        offsets = [offset for _, offset in run]
        data = ("poison" if read[at].poison else f"{read[at].bits.value:02x}" for at in offsets)
        yield f"{name}+{offsets[0]}", "bytes " + " ".join(data)


def mismatch(before: Outcome, after: Outcome) -> list[Difference] | None:
    """For two concrete outcomes: None if the second is one that the first allows."""
    found = [difference for _, listed in differences(before, after) for difference in listed]
    return found if any(d.is_wrong for d in found) else None


def _liberty_taken(before: Machine, after: Machine) -> str | None:
    """What let the original have another float result, if the new run never had the usual one."""
    reasons = [reason for reason, _ in before.optional_results]
    # Only reassociation can leave the same operations with other operands.
    if reasons == [reason for reason, _ in after.optional_results] and "reassoc" not in str(
        reasons
    ):
        return None
    seen = set(after.float_results)
    for width in {x.size() for _, x in before.optional_results}:
        for _, result in after.helper_calls:
            seen.update(
                result.value >> at & (1 << width) - 1 for at in range(0, result.size(), width)
            )
    return next((reason for reason, x in before.optional_results if x.value not in seen), None)


def counterexample(pair: Pair, world: World, before: Outcome, after: Outcome) -> Verdict | None:
    """The verdict "wrong", if two concrete outcomes show that. Raises `UnmodelledError`."""
    read = {name: dict(x.initially_read) for name, x in before.machine.objects.items()}
    found = mismatch(before, after)
    if found is not None and before.machine.has_approximated:
        before = pair.execute(world, "before", approximations=after.machine.helper_calls)
        found = mismatch(before, after)
    if found is not None and before.machine.could_flush:
        calls = after.machine.helper_calls
        flushed = pair.execute(world, "before", approximations=calls, flushes_results=True)
        found = mismatch(flushed, after) and found
    if found is None:
        return None
    if not any(d.is_wrong and d.is_certain for d in found):
        raise UnmodelledError(next(d.place for d in found if d.is_wrong))
    if vague := before.machine.vague ^ after.machine.vague:
        what = min(vague).removesuffix(" before").removesuffix(" after")
        raise UnmodelledError(f"the two differ, but the model of {what} is too rough to tell")
    if liberty := _liberty_taken(before.machine, after.machine):
        raise UnmodelledError(f"the two differ, which {liberty} may allow")
    inputs = []
    rows = zip(pair.names, pair.inputs(world), pair.carried(after.machine), strict=True)
    for name, given, carried in rows:
        if not any(lane.base for lane in carried):
            value = _listed(given)
            if value != _listed(carried):
                value += f", passed as {_listed(carried)}"
            inputs.append((name, value))
        elif given[0].base and given[0].bits != 0:
            place = f"byte {given[0].bits.value} of the buffer {given[0].base}"
            inputs += [(name, place), *_buffer_rows(name, read.get(name, {}))]
        elif buffer := before.machine.objects.get(name):
            inputs += [
                (name, f"a buffer of {buffer.size.value} bytes"),
                *_buffer_rows(name, read.get(name, {})),
            ]
    rows_shown = (d for d in found if d.is_certain and d.place != UNDEFINED)
    shown = [d for d in rows_shown if d.is_wrong or d.place.startswith("result")][:_MAX_ROWS]
    results = [(d.place, _shown(d.before), _shown(d.after), d.is_wrong) for d in shown]
    is_undefined = any(d.is_wrong and d.place == UNDEFINED for d in found)
    reason = "it is undefined where the original is not" if is_undefined else ""
    if after.machine.is_endless:
        reason = "it never ends where the original does"
    return Verdict("wrong", 0, reason, inputs, results)
