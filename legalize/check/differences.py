"""Everything in which two outcomes could differ."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from .accesses import moved
from .machine import Machine
from .memory import is_stack
from .objects import Byte, Object
from .outside import Event
from .pair import Outcome
from .terms import Algebra, Lane, Lanes, Term, UnmodelledError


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


class _Comparison:
    def __init__(self, before: Machine, after: Machine) -> None:
        self._a, self._machines = before.a, (before, after)

    def lanes(self, place: str, before: Lanes, after: Lanes) -> Iterator[Difference]:
        if len(before) != len(after):
            yield Difference(place, f"{len(before)} values", f"{len(after)} values", True)
            return
        for at, (x, y) in enumerate(zip(before, after, strict=True)):
            yield Difference(f"{place}[{at}]" if before[1:] else place, x, y, self._lane(x, y))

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
            for offset in offsets.values():
                x, y = (side.read(offset) if side else touched.initial(offset) for side in sides)
                place = f"{name}+{offset if isinstance(offset, int) else '?'}{when}"
                yield Difference(place, x.lane, y.lane, self._byte(x, y))

    def events(
        self, number: int, before: Event | None, after: Event | None
    ) -> Iterator[Difference]:
        place = f"call {number}"
        if not before or not after or before.name != after.name:
            old, new = (x.name if x else "none" for x in (before, after))
            yield Difference(place, old, new, True)
            return
        yield from _guarantees(place, before.guarantees, after.guarantees)
        yield from self.lanes(f"argument of {place}", before.arguments, after.arguments)
        yield from self.memory(f" at {place}", before.memory, after.memory)


def _guarantees(place: str, before: frozenset[str], after: frozenset[str]) -> Iterator[Difference]:
    if lost := before - after:
        yield Difference(place, min(lost), "not so", True)


def differences(before: Outcome, after: Outcome) -> Iterator[Difference]:
    """The result, each call to the outside, and the memory that a caller can see."""
    assert before.result is not None and after.result is not None
    old, new = before.machine, after.machine
    compared = _Comparison(old, new)
    yield from compared.lanes("result", before.result, after.result)
    for number, events in enumerate(zip_longest(old.events, new.events), 1):
        yield from compared.events(number, *events)
    if len(old.events) == len(new.events):
        lasting = (
            {k: v for k, v in m.visible().items() if not k.startswith("shared")} for m in (old, new)
        )
        yield from compared.memory("", *lasting)
    yield from _guarantees("accesses", frozenset(old.guarantees), frozenset(new.guarantees))
    for access, is_new in moved(old.a, before.annotated, after.annotated):
        yield Difference(f"an access to {access.base}", "none", access.kind, is_new, False)
