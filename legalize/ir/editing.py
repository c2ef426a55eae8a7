"""Edits to a finished function: replacing uses, and removing what nothing needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from .instructions import PURE_OPCODES, Block, DebugRecord, Instruction, Phi
from .symbols import Function
from .values import Value


def users_of(code: Iterable[Instruction]) -> dict[Value, list[Instruction]]:
    """A debug record is no use."""
    users: dict[Value, list[Instruction]] = {}
    for instruction in code:
        if type(instruction) is not DebugRecord:
            for operand in instruction.operands:
                users.setdefault(operand, []).append(instruction)
    return users


def replace_uses(blocks: Iterable[Block], replacements: Mapping[Value, Value]) -> None:
    """Debug records follow too."""
    if not replacements:
        return
    for block in blocks:
        for i in block.instructions:
            i.operands = [replacements.get(operand, operand) for operand in i.operands]


def copy_of(blocks: Sequence[Block], arguments: Mapping[Value, Value]) -> list[Block]:
    """A body for another function, which has the values of `arguments` in place of its keys."""
    twins = {block: Block(block.name) for block in blocks}
    copies = dict(arguments)
    for block, twin in twins.items():
        copies[block] = twin
        for i in block.instructions:
            copies[i] = copy = i.remade(i.type, i.operands)
            copy.name, copy.metadata = i.name, i.metadata
            if isinstance(copy, Phi):
                copy.blocks = [twins[source] for source in copy.blocks]
            twin.instructions.append(copy)
    replace_uses(twins.values(), copies)
    return list(twins.values())


def sweep(
    blocks: Sequence[Block], pinned: Iterable[Value], pure_calls: set[Instruction]
) -> set[Value]:
    """Remove the pure instructions that nothing needs, and return the values that stay."""
    pending = list(pinned)
    for block in blocks:
        pending += [
            i
            for i in block.instructions
            if i.opcode not in PURE_OPCODES
            and type(i) is not DebugRecord
            and i not in pure_calls
            and (i.opcode != "load" or i.flags or i.source)
        ]
    live: set[Value] = set(pending)
    for value in pending:  # which grows
        if isinstance(value, Instruction):
            for operand in value.operands:
                if operand not in live:
                    live.add(operand)
                    pending.append(operand)
    for block in blocks:
        block.instructions = [i for i in block.instructions if i in live or type(i) is DebugRecord]
    return live


def define(function: Function, blocks: list[Block]) -> None:
    """Give a declaration a body."""
    function.blocks, function.changed = blocks, True
    function.text = function.format()
