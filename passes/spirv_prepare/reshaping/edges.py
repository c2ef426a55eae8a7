"""Control flow that the back end or Intel's compiler cannot take."""

from __future__ import annotations

from collections import Counter

from legalize.ir.cfg import reverse_post_order, with_edges_split
from legalize.ir.instructions import Block, Call, Instruction
from legalize.ir.symbols import Function
from legalize.ir.types import VOID


def one_edge_into_each_phi(function: Function) -> None:
    """ocloc aborts when two cases of a `switch`, or both sides of a `br`, go
    straight to one block that has a `phi`."""
    repeated = []
    for block in function.blocks:
        terminator = block.instructions[-1]
        if terminator.opcode not in ("switch", "br"):
            continue
        edges = Counter(block.successors)
        for at, target in enumerate(terminator.operands):
            if isinstance(target, Block) and edges[target] > 1 and any(target.phis()):
                edges[target] -= 1
                repeated.append((block, at))
    if repeated:
        function.blocks, function.changed = with_edges_split(function.blocks, repeated), True


def calls_instead_of_invokes(function: Function) -> None:
    """Nothing on a device can throw."""
    for block in function.blocks:
        invoke = block.instructions[-1]
        if isinstance(invoke, Call) and invoke.opcode == "invoke":
            jump = Instruction("br", VOID, [invoke.operands[-2]])
            jump.metadata = invoke.attachments(only=["dbg"])
            invoke.opcode = invoke.operation = "call"
            invoke.operands, invoke.metadata = invoke.operands[:-2], jump.metadata
            block.instructions.append(jump)
            function.changed = True


def drop_unreachable_blocks(function: Function) -> None:
    """Code that never runs need not be lowered, or refused."""
    reachable = set(reverse_post_order(function.blocks[0]))
    if len(reachable) == len(function.blocks):
        return
    function.blocks = [block for block in function.blocks if block in reachable]
    function.changed = True
    for phi in (phi for block in function.blocks for phi in block.phis()):
        kept = [pair for pair in zip(phi.operands, phi.blocks, strict=True) if pair[1] in reachable]
        phi.operands, phi.blocks = map(list, zip(*kept, strict=True))
