"""Everything in which two outcomes could differ."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..semantics.claims import unmatched
from ..semantics.machine import Machine
from ..semantics.memory import is_stack
from ..semantics.objects import Byte, Object
from ..semantics.outside import Event
from ..semantics.terms import Algebra, Lane, Lanes, Term, UnmodelledError
from .pair import Outcome

UNDEFINED = "undefined"


class Difference(NamedTuple):
    place: str
    before: Lane | str
    after: Lane | str
    #: Whether `after` is something that `before` does not allow.
    is_wrong: Term
    #: Whether it shows a fault, and not only something that the checker cannot judge.
    is_certain: bool = True


def is_wrong(a: Algebra, before: Lane, after: Lane) -> Term:
    if before.bits.size() != after.bits.size():
        return True
    differs = (
        (before.bits ^ after.bits) & ~before.loose != 0
        if before.loose
        else before.bits != after.bits
    )
    return a.all([a.no(before.poison), a.any([after.poison, differs])])


def _has_lost_a_nan(a: Algebra, before: Lanes, after: Lanes) -> bool:
    """Whether a NaN that ends in the last of these adjacent lanes has become an infinity."""
    widths = [x.bits.size() for x in before]
    if widths != [y.bits.size() for y in after]:
        return False
    for fraction in before[-1].fractions:
        if (start := sum(widths[:-1]) + fraction.start) >= 0:
            cuts = [start, len(fraction)] if start else [len(fraction)]
            x, y = (a.regroup(side, cuts)[-1] for side in (before, after))
            if not x.poison and x.loose.bit_count() == len(fraction) and y.bits == 0:
                return True
    return False


def _bytes_up_to(offset: int, read: Callable[[int], Byte]) -> Lanes:
    """As many as the widest float has."""
    return [read(at).lane for at in range(max(offset - 15, 0), offset + 1)]


class _Comparison:
    def __init__(self, before: Machine, after: Machine) -> None:
        self._a, self._machines = before.a, (before, after)

    def lanes(self, place: str, before: Lanes, after: Lanes) -> Iterator[Difference]:
        if len(before) != len(after):
            yield Difference(place, f"{len(before)} values", f"{len(after)} values", True)
            return
        for at, (x, y) in enumerate(zip(before, after, strict=True)):
            is_lost = x.fractions and _has_lost_a_nan(self._a, before[: at + 1], after[: at + 1])
            name = f"{place}[{at}]" if before[1:] else place
            yield Difference(name, x, y, bool(is_lost) or self._lane(x, y))

    def _lane(self, x: Lane, y: Lane) -> Term:
        bases = [m.public_name(z.base) for m, z in zip(self._machines, (x, y), strict=True)]
        if any(map(is_stack, bases)):
            raise UnmodelledError("a stack address escapes")
        if bases[0] == bases[1]:
            return is_wrong(self._a, x, y)
        if None in bases or any(str(base).startswith("shared") for base in bases):
            return self._a.no(x.poison)
        addresses = (
            Lane(m.address(z), z.poison) for m, z in zip(self._machines, (x, y), strict=True)
        )
        return is_wrong(self._a, *addresses)

    def _byte(self, x: Byte, y: Byte) -> Term:
        """The two sides have their own stack addresses."""
        if x.pointer and y.pointer and is_stack(x.pointer.base):
            return self._lane(x.pointer, y.pointer)
        return is_wrong(self._a, x.lane, y.lane)

    def memory(
        self, when: str, before: dict[str, Object], after: dict[str, Object]
    ) -> Iterator[Difference]:
        """Every byte that either side wrote. An object that one side left alone is as it was."""
        for name in sorted({*before, *after}):
            sides = before.get(name), after.get(name)
            (touched, *_) = present = list(filter(None, sides))
            if name[0] == "@" and not all(m.module.variable(name[1:]) for m in self._machines):
                self._machines[bool(sides[1])].vague.add(f"{name}, which only one module has,")
                continue
            offsets = {
                o if isinstance(o, int) else o.sexpr(): o for x in present for o, _ in x.writes
            }
            readers = [side.read if side else touched.initial for side in sides]
            for offset in offsets.values():
                x, y = (read(offset) for read in readers)
                place = f"{name}+{offset if isinstance(offset, int) else '?'}{when}"
                is_lost = x.fractions and _has_lost_a_nan(
                    self._a, *(_bytes_up_to(offset, read) for read in readers)
                )
                yield Difference(place, x.lane, y.lane, bool(is_lost) or self._byte(x, y))

    def events(self, place: str, before: Event, after: Event) -> Iterator[Difference]:
        if before.name != after.name:
            yield Difference(place, before.name, after.name, True)
            return
        if lost := before.guarantees - after.guarantees:
            yield Difference(place, min(lost), "not so", True)
        yield from self.lanes(f"argument of {place}", before.arguments, after.arguments)
        yield from self.memory(f" at {place}", before.memory, after.memory)

    def ends(self, before: Lanes, after: Lanes) -> Iterator[Difference]:
        a, (old, new) = self._a, self._machines
        yield from self.lanes("result", before, after)
        if extra := new.events[len(old.events) :]:
            yield Difference(f"call {len(old.events) + 1}", "none", extra[0].name, True)
            return
        lasting = (
            {k: v for k, v in m.visible().items() if not k.startswith("shared")} for m in (old, new)
        )
        yield from self.memory("", *lasting)
        for text, is_lost in unmatched(a, old.guarantees, new.guarantees):
            yield Difference(f"it has lost {text}", "", "", is_lost, is_certain=False)
        for text, is_new in unmatched(a, new.claims, old.claims):
            yield Difference(f"it has gained {text}", "", "", is_new, is_certain=False)


def observed(outcome: Outcome) -> list[Term]:
    """For each event, and last for the end, whether the original is held to it.

    Undefined behaviour excuses all since the last call that may not return.
    """
    m, a = outcome.machine, outcome.machine.a
    conditions: list[Term] = []
    is_defined, done = True, 0
    for number, event in enumerate(m.events, 1):
        if event.may_not_return:
            is_defined = a.all([is_defined, a.no(a.any(m.hazards[done : event.hazards]))])
            conditions, done = conditions + [is_defined] * (number - len(conditions)), event.hazards
    at_the_end = a.all([outcome.result is not None, is_defined, a.no(a.any(m.hazards[done:]))])
    return conditions + [at_the_end] * (len(m.events) + 1 - len(conditions))


def differences(before: Outcome, after: Outcome) -> Iterator[tuple[Term, list[Difference]]]:
    """At each call to the outside and at the end, with the condition under which they count."""
    old, new = before.machine, after.machine
    compared, done = _Comparison(old, new), 0
    for at, counts in enumerate(observed(before)):
        if counts is False:
            return
        event = old.events[at] if at < len(old.events) else None
        twin = new.events[at] if event and at < len(new.events) else None
        hazards = (
            new.hazards[done : twin.hazards] if twin else [*new.hazards[done:], new.is_endless]
        )
        found = [Difference(UNDEFINED, "", "", old.a.any(hazards))]
        if event and twin:
            found += compared.events(f"call {at + 1}", event, twin)
            done = twin.hazards
        elif event:
            found.append(Difference(f"call {at + 1}", event.name, "none", after.result is not None))
        elif before.result is not None and after.result is not None:
            found += compared.ends(before.result, after.result)
        yield counts, found
        if not twin:
            return
