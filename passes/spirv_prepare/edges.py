"""Control flow that Intel's compiler cannot take."""

from __future__ import annotations

from collections import Counter

from legalize.ir.cfg import split_edge
from legalize.ir.instructions import Block
from legalize.ir.symbols import Function


def one_edge_into_each_phi(function: Function) -> None:
    """ocloc aborts when two cases of a `switch` go straight to one block that has a `phi`."""
    blocks = []
    for block in function.blocks:
        blocks.append(block)
        switch = block.instructions[-1]
        if switch.opcode != "switch":
            continue
        edges = Counter(block.successors)
        for at, target in enumerate(switch.operands):
            if isinstance(target, Block) and edges[target] > 1 and any(target.phis()):
                edges[target] -= 1
                blocks.append(split_edge(block, at))
                function.changed = True
    function.blocks = blocks
