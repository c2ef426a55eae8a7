"""A function before and after: the same inputs for both by the ABI, and how each then runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...ir.symbols import Function, is_kernel
from ...ir.types import IntType, PointerType, Type
from ...ir.values import Argument, Attributes
from ..semantics import abi
from ..semantics.float_modes import Modes
from ..semantics.floats import Approximation
from ..semantics.machine import Machine
from ..semantics.objects import Byte
from ..semantics.outside import StoppedError
from ..semantics.path import PathEndedError
from ..semantics.promises import pointee_alignment
from ..semantics.spelling import Spelling
from ..semantics.terms import Lane, Lanes, UnmodelledError, lane_types, width_of
from ..semantics.world import World


class Outcome(NamedTuple):
    machine: Machine
    #: In the original's type. None if the path is undefined, or was cut short.
    result: Lanes | None


def _passed_by_value(argument: Argument) -> Type:
    stated = (a.type for a in argument.attributes if a.name == "byval" and a.type)
    return next(stated, argument.type)


class Pair:
    def __init__(self, name: str, before: Spelling, after: Spelling) -> None:
        self._spellings = {"before": before, "after": after}
        self.before, self.after = before.module, after.module
        old, new = self.before.function(name), self.after.function(name)
        assert old and new
        self.old: Function = old
        self.new: Function = new
        if len(old.signature.arguments) != len(new.signature.arguments):
            raise UnmodelledError("the number of arguments differs")
        if self.before.layout.big_endian:
            raise UnmodelledError("big-endian memory is not modelled")
        for was, now in zip(old.signature.arguments, new.signature.arguments, strict=True):
            self._require_same_place(was, now)
        self._modes = {side: Modes.on_entry(x, name) for side, x in self._spellings.items()}
        self.names = [f"%{a.name or at}" for at, a in enumerate(old.signature.arguments)]
        self.has_pointers = any(isinstance(a.type, PointerType) for a in old.signature.arguments)

    def _require_same_place(self, old: Argument, new: Argument) -> None:
        """The host sets a kernel's argument by its size, and a pointer by its address space."""
        if not self.new.is_kernel or old.type.text == new.type.text:
            return
        ty = _passed_by_value(new) if _passed_by_value(old) is old.type else new.type
        is_moved = isinstance(old.type, PointerType) or isinstance(ty, PointerType)
        if is_moved or self.before.layout.alloc_size(old.type) != self.after.layout.alloc_size(ty):
            raise UnmodelledError(f"a kernel argument has changed from {old.type} to {ty}")

    def machine(self, world: World, side: str, decisions: Sequence[bool] = ()) -> Machine:
        return Machine(self._spellings[side], self.before, world, decisions)

    def inputs(self, world: World) -> list[Lanes]:
        first_of_type: dict[Type, str] = {}

        def lane(name: str, ty: Type, attributes: Attributes) -> Lane:
            if isinstance(ty, PointerType):
                is_alone = any(a.name in ("noalias", "byval", "sret") for a in attributes)
                return world.pointer(name, name if is_alone else first_of_type.setdefault(ty, name))
            return Lane(world.bits(name, width_of(ty)), world.is_poison(name))

        return [
            [
                lane(f"{name}[{at}]" if at else name, ty, a.attributes)
                for at, ty in enumerate(lane_types(a.type))
            ]
            for name, a in zip(self.names, self.old.signature.arguments, strict=True)
        ]

    def carried(self, machine: Machine) -> list[Lanes]:
        """The new function's arguments, with junk wherever the original's signature allows it."""
        old, new = self.old.signature, self.new.signature
        rows = zip(
            self.names, self.inputs(machine.world), old.arguments, new.arguments, strict=True
        )
        return [
            self._as_bytes(machine, name, value, a, b)
            if self._travels_as_bytes(a, b)
            else abi.lowered(machine, name, value, a.type, b.type, abi.extends(a.attributes))
            for name, value, a, b in rows
        ]

    def _travels_as_bytes(self, old: Argument, new: Argument) -> bool:
        is_promoted = isinstance(old.type.scalar, IntType) and isinstance(new.type, IntType)
        return (
            is_kernel(self.new.signature.prefix)
            and old.type.text != new.type.text
            and not is_promoted
        )

    def _as_bytes(
        self, machine: Machine, name: str, value: Lanes, old: Argument, new: Argument
    ) -> Lanes:
        ty, size = _passed_by_value(new), self.before.layout.alloc_size(old.type)
        # A host has no poison to pass.
        given = dict(machine.encode(old.type, [Lane(x.bits, False, x.base) for x in value]))
        data = [given.get(at) or Byte(machine.world.bits(f"{name}+{at}", 8)) for at in range(size)]
        if ty is new.type:
            return machine.decode(ty, data.__getitem__)
        pointer = machine.allocate(size, pointee_alignment(self.after, ty, new.attributes))
        for at, byte in enumerate(data):
            machine.objects[str(pointer.base)].write(at, byte)
        return [pointer]

    def lifted(self, machine: Machine, result: Lanes) -> Lanes:
        old, new = self.old.signature, self.new.signature
        return abi.lifted(machine, result, old.result, new.result, abi.extends(old.prefix))

    def execute(
        self,
        world: World,
        side: str,
        decisions: Sequence[bool] = (),
        approximations: Sequence[Approximation] = (),
        max_steps: int | None = None,
        flushes_results: bool = False,
    ) -> Outcome:
        machine = self.machine(world, side, decisions)
        machine.approximations, machine.max_steps = approximations, max_steps or world.max_steps
        machine.modes, machine.flushes_results = self._modes[side], flushes_results
        result: Lanes
        try:
            if side == "before":
                result = machine.call(self.old, self.inputs(world))
            else:
                result = self.lifted(machine, machine.call(self.new, self.carried(machine)))
        except StoppedError:
            result = []
        except PathEndedError:
            return Outcome(machine, None)
        return Outcome(machine, result)
