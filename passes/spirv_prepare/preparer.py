"""Applies the lowerings to a function, round after round, until none matches."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeGuard

from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.instructions import Instruction, MemberAccess
from legalize.ir.symbols import Function
from legalize.support.diagnostics import InternalError

from .lowerings import aggregates
from .table import Device, DeviceBuilder, Lowering

_MAX_ROUNDS = 16


def _find(device: Device, i: Instruction) -> Lowering | None:
    for lowering in device.lowerings.get(i.operation, ()):
        if lowering.applies(device, i):
            if obstacle := _obstacle(device, lowering, i):
                device.passed_over[i] = obstacle
                return None
            return lowering
    return None


def _obstacle(device: Device, lowering: Lowering, i: Instruction) -> str | None:
    """Why `lowering` cannot rewrite `i`."""
    for ty in i.mentioned_types():
        if not device.storage.target.is_legal(ty):
            return f"it has the illegal type {ty}"
    if not lowering.reads_modes and device.is_decorated(i):
        return "its rounding or saturation would be lost"
    return None


def _first(device: Device, function: Function) -> Lowering | None:
    """Most instructions have no lowering at all."""
    listed = device.lowerings
    for block in function.blocks:
        for i in block.instructions:
            if i.operation in listed and (found := _find(device, i)):
                return found
    return None


def lower_instructions(function: Function, device: Device) -> None:
    rounds, device.function = 0, function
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
