"""A function before and after: the same inputs for both by the ABI, and their outcomes compared."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..ir.module import Module
from ..ir.symbols import Function, is_kernel
from ..ir.types import IntType, PointerType, Type, lane_count
from ..ir.values import Argument, Attributes, has_attribute
from .machine import Machine, PathEndedError
from .memory import OFFSET_BITS, Byte, Codec
from .terms import Algebra, Lane, Lanes, Term, UnmodelledError, lane_types, leaves
from .world import World


class Outcome(NamedTuple):
    machine: Machine
    #: None if the path is undefined, or was cut short.
    result: Lanes | None


class Difference(NamedTuple):
    place: str
    before: Lane
    after: Lane
    #: Whether `after` is something that `before` does not allow.
    is_wrong: Term


class SignatureError(Exception):
    """The new signature is not what the ABI makes of the old one."""


def _extends(attributes: Attributes) -> bool | None:
    """True for a sign extension, False for zeros, None for neither."""
    return (
        True
        if has_attribute(attributes, "signext")
        else False
        if has_attribute(attributes, "zeroext")
        else None
    )


def _holders(old: Type, new: Type) -> Iterator[tuple[Type, list[int] | None]]:
    """Each leaf of `old` with the widths of the words that hold it; None if its lanes stay."""
    remaining = lane_types(new)
    for leaf in leaves(old):
        count, widths = lane_count(leaf), list[int]()
        if remaining[:count] == [leaf.scalar] * count:
            del remaining[:count]
            yield leaf, None
            continue
        while sum(widths) < leaf.bits and remaining and isinstance(remaining[0], IntType):
            widths.append(remaining.pop(0).bits)
        if not isinstance(leaf.scalar, IntType) or sum(widths) < leaf.bits:
            raise SignatureError(f"{new} cannot hold {old}")
        yield leaf, widths
    if remaining:
        raise SignatureError(f"{new} holds more than {old}")


class Pair:
    def __init__(self, name: str, before: Module, after: Module) -> None:
        old, new = before.function(name), after.function(name)
        assert old and new
        self.before, self.after = before, after
        self.old: Function = old
        self.new: Function = new
        if len(old.signature.arguments) != len(new.signature.arguments):
            raise SignatureError("the number of arguments differs")
        self.names = [f"%{a.name or at}" for at, a in enumerate(old.signature.arguments)]

    def inputs(self, world: World) -> list[Lanes]:
        def lane(name: str, ty: Type) -> Lane:
            if isinstance(ty, PointerType):
                return Lane(world.a.number(0, OFFSET_BITS), base=name)
            if not ty.bits:
                raise UnmodelledError(f"{ty} is not modelled")
            return Lane(world.bits(name, ty.bits), world.is_poison(name))

        return [
            [lane(f"{name}[{at}]" if at else name, ty) for at, ty in enumerate(lane_types(a.type))]
            for name, a in zip(self.names, self.old.signature.arguments, strict=True)
        ]

    def carried(self, machine: Machine) -> list[Lanes]:
        """The new function's arguments, with junk wherever the ABI allows it."""
        old, new = self.old.signature, self.new.signature
        rows = zip(
            self.names, self.inputs(machine.world), old.arguments, new.arguments, strict=True
        )
        return [
            (self._as_bytes if self._travels_as_bytes(a, b) else self._as_parts)(
                machine, name, value, a, b
            )
            for name, value, a, b in rows
        ]

    def _travels_as_bytes(self, old: Argument, new: Argument) -> bool:
        is_promoted = isinstance(old.type.scalar, IntType) and isinstance(new.type, IntType)
        return (
            is_kernel(self.new.signature.prefix)
            and old.type.text != new.type.text
            and not is_promoted
        )

    def _as_parts(
        self, machine: Machine, name: str, value: Lanes, old: Argument, new: Argument
    ) -> Lanes:
        a, lanes, parts = machine.a, iter(value), list[Lane]()
        for at, (leaf, widths) in enumerate(_holders(old.type, new.type)):
            own = list(islice(lanes, lane_count(leaf)))
            if widths and (spare := sum(widths) - leaf.bits):
                top, signed = own[-1], _extends(new.attributes)
                if signed is None:
                    filled = a.join([top.bits, machine.world.bits(f"above {name} {at}", spare)])
                else:
                    filled = a.resize(top.bits, top.bits.size() + spare, signed)
                own[-1] = Lane(filled, top.poison)
            parts += a.regroup(own, widths, spreads=False) if widths else own
        return parts

    def _as_bytes(
        self, machine: Machine, name: str, value: Lanes, old: Argument, new: Argument
    ) -> Lanes:
        ty = next((a.type for a in new.attributes if a.name == "byval" and a.type), new.type)
        size = self.before.layout.alloc_size(old.type)
        if self.after.layout.alloc_size(ty) != size:
            raise SignatureError(f"the kernel argument {name} changes size")
        # A host has no poison to pass.
        given = dict(
            Codec(machine.a, self.before.layout).encode(
                old.type, [Lane(x.bits, False, x.base) for x in value]
            )
        )
        data = [given.get(at) or Byte(machine.world.bits(f"{name}+{at}", 8)) for at in range(size)]
        if ty is new.type:
            return machine.codec.decode(ty, data.__getitem__)
        pointer = machine.allocate(size, 1 << 12)
        for at, byte in enumerate(data):
            machine.objects[str(pointer.base)].write(at, byte)
        return [pointer]

    def execute(self, world: World, side: str, decisions: Sequence[bool] = ()) -> Outcome:
        machine = Machine(self.before if side == "before" else self.after, world, side, decisions)
        try:
            if side == "before":
                return Outcome(machine, machine.call(self.old, self.inputs(world)))
            return Outcome(machine, machine.call(self.new, self.carried(machine)))
        except PathEndedError:
            return Outcome(machine, None)

    def differences(self, before: Outcome, after: Outcome) -> Iterator[Difference]:
        """Every lane of the result, and every byte that a caller can see and either side wrote."""
        a = before.machine.a
        assert before.result is not None and after.result is not None
        for place, x, y in self._results(a, before.result, after.result):
            yield Difference(place, x, y, _is_wrong(a, x, y))
        for name in sorted({*before.machine.objects, *after.machine.objects}):
            if name.startswith("stack") or (name[0] == "@" and not self._is_shared(name)):
                continue
            old, new = before.machine.named(name), after.machine.named(name)
            offsets = {
                o if isinstance(o, int) else o.sexpr(): o for o, _ in old.writes + new.writes
            }
            for offset in offsets.values():
                x, y = (
                    b.pointer or Lane(b.bits, b.poison)
                    for b in (old.read(offset), new.read(offset))
                )
                yield Difference(
                    f"{name}+{offset if isinstance(offset, int) else '?'}", x, y, _is_wrong(a, x, y)
                )

    def _is_shared(self, name: str) -> bool:
        """A constant shows only through what is loaded from it."""
        variables = [module.variable(name[1:]) for module in (self.before, self.after)]
        return all(v and not v.definition.prefix.endswith("constant") for v in variables)

    def _results(self, a: Algebra, before: Lanes, after: Lanes) -> Iterator[tuple[str, Lane, Lane]]:
        old, new, pairs = iter(before), iter(after), list[tuple[Lane, Lane]]()
        signed = _extends(self.new.signature.prefix)
        for leaf, widths in _holders(self.old.signature.result, self.new.signature.result):
            own = list(islice(old, lane_count(leaf)))
            held = list(islice(new, len(widths or own)))
            if widths and signed is not None:
                own = [Lane(a.resize(own[0].bits, widths[0], signed), own[0].poison)]
            elif widths:
                held = a.regroup(held, [leaf.scalar.bits] * len(own))
            pairs += zip(own, held, strict=True)
        for at, (x, y) in enumerate(pairs):
            yield f"result[{at}]" if pairs[1:] else "result", x, y


def _is_wrong(a: Algebra, before: Lane, after: Lane) -> Term:
    if before.base != after.base:
        if any(lane.base and lane.base.startswith("stack") for lane in (before, after)):
            raise UnmodelledError("a stack address escapes")
        return a.no(before.poison)
    return a.all([a.no(before.poison), a.any([after.poison, before.bits != after.bits])])
