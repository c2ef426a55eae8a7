"""Applies the lowerings to a function, round after round, until none matches."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from typing import TypeGuard

from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.instructions import Call, Instruction, MemberAccess
from legalize.ir.symbols import Function
from legalize.support.diagnostics import InternalError

from . import aggregates
from .table import Device, DeviceBuilder, Lowering, by_operation

#: The modules that have a table. The narrower come first: what holds for integers does not for
#: booleans.
_FAMILIES = """
    builtins.families hints aggregates booleans lanes atomics integers floats constrained pointers
    memory copies signatures intel constants
""".split()
#: These lower nothing but calls, and so wait until there is one.
_OF_CALLS = frozenset(["builtins.families", "hints", "floats", "constrained", "copies"])
_MAX_ROUNDS = 16


@cache
def lowerings(of_calls: bool = True) -> dict[str, list[Lowering]]:
    """By opcode or intrinsic."""
    names = (name for name in _FAMILIES if of_calls or name not in _OF_CALLS)
    return by_operation(import_module("." + name, __package__).table for name in names)


def _find(device: Device, i: Instruction) -> Lowering | None:
    for lowering in lowerings(of_calls=type(i) is Call).get(i.operation, ()):
        if lowering.applies(device, i):
            illegal = [ty for ty in i.mentioned_types() if not device.context.target.is_legal(ty)]
            if not illegal or (lowering.takes_sizes and all(map(device.is_size, illegal))):
                return lowering
    return None


def _first(device: Device, function: Function) -> Lowering | None:
    """Most instructions have no lowering at all."""
    listed = lowerings(of_calls=False)
    for block in function.blocks:
        for i in block.instructions:
            if (i.opcode in listed or type(i) is Call) and (found := _find(device, i)):
                return found
    return None


def lower_instructions(function: Function, device: Device) -> None:
    rounds = 0
    while found := _first(device, function):
        if rounds == _MAX_ROUNDS:
            raise InternalError.because(f"{found.rewrite.__name__} never ends in @{function.name}")
        _Round(function, device).run()
        rounds += 1


def _reads_built_aggregate(i: Instruction) -> TypeGuard[MemberAccess]:
    return i.opcode == "extractvalue" and isinstance(i.operands[0], MemberAccess)


class _Round(FunctionRewriter[DeviceBuilder]):
    def __init__(self, function: Function, device: Device) -> None:
        super().__init__(function, partial(DeviceBuilder, device.storage.target, device.helpers))
        self._device = device

    def begin(self, instructions: Sequence[Instruction]) -> None:
        self.b.device, self.b.users = self._device, self.users

    def visit(self, instruction: Instruction) -> None:
        if instruction.opcode != "phi":
            instruction.operands = list(map(self.operand, instruction.operands))
        lowering = _find(self._device, instruction)
        if lowering:
            self._device.context.count(lowering.rewrite.__name__.replace("_", " "))
            if result := lowering.rewrite(self.b, instruction):
                self.replace(instruction, result)
        elif _reads_built_aggregate(instruction):  # so that a lowering's struct result dies
            self.replace(instruction, aggregates.extract_by_full_path(self.b, instruction))
        else:
            self.keep(instruction)
