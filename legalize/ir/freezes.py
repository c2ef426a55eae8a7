"""Removes the freezes that only a view of the whole function shows to be needless."""

from __future__ import annotations

from collections.abc import Sequence

from .editing import replace_uses
from .facts import creates_poison
from .instructions import Block, Instruction
from .values import Value


def _possibly_undefined(code: Sequence[Instruction]) -> set[Value]:
    """Every phi is taken to be defined until something that is not reaches it."""
    users: dict[Value, list[Instruction]] = {}
    pending: list[Value] = []
    for i in code:
        if i.defined:
            continue
        outside = (x for x in i.operands if not x.defined and not isinstance(x, Instruction))
        if any(outside) or (bool(i.flags) if i.opcode == "phi" else creates_poison(i)):
            pending.append(i)
        for operand in i.operands:
            users.setdefault(operand, []).append(i)
    found = set(pending)
    for value in pending:  # which grows
        reached = [user for user in users.get(value, ()) if user not in found]
        found.update(reached)
        pending += reached
    return found


def drop_needless_freezes(blocks: Sequence[Block]) -> None:
    """A builder meets a phi before its incoming values, and so must assume the worst of it."""
    code = [i for block in blocks for i in block.instructions]
    made = [i for i in code if i.opcode == "freeze" and not i.source]
    if not made or not any(i.opcode == "phi" for i in code):
        return
    doubtful = _possibly_undefined(code)
    needless: dict[Value, Value] = {
        i: i.operands[0]
        for i in made
        if isinstance(i.operands[0], Instruction) and i.operands[0] not in doubtful
    }
    for block in blocks:
        block.instructions = [i for i in block.instructions if i not in needless]
    replace_uses(blocks, needless)
