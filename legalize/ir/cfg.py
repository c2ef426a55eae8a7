"""Block order, dominance and edge splitting. Nothing here recurses: chains of blocks get long."""

from __future__ import annotations

from collections.abc import Sequence

from .instructions import Block, Instruction
from .types import VOID


def reverse_post_order(entry: Block) -> list[Block]:
    """The reachable blocks, each after all that dominate it."""
    order, seen = [], {entry}
    stack = [(entry, entry.successors)]
    while stack:
        pending = stack[-1][1]
        if not pending:
            order.append(stack.pop()[0])
        elif (successor := pending.pop()) not in seen:
            seen.add(successor)
            stack.append((successor, successor.successors))
    return order[::-1]


def is_in_a_cycle(block: Block) -> bool:
    return any(block in reached.successors for reached in reverse_post_order(block))


def _immediate_dominators(order: Sequence[Block]) -> list[int]:
    """Cooper, Harvey and Kennedy's iteration, over positions in reverse post-order."""
    position = {block: at for at, block in enumerate(order)}
    predecessors: list[list[int]] = [[] for _ in order]
    # Latest first: many edges into one block then cost one walk up the tree, not one each.
    for at in reversed(range(len(order))):
        for successor in order[at].successors:
            predecessors[position[successor]].append(at)
    parents = [0] + [-1] * (len(order) - 1)
    changed = True
    while changed:
        changed = False
        for at in range(1, len(order)):
            common, *others = (p for p in predecessors[at] if parents[p] >= 0)
            for other in others:
                while other != common:
                    if other > common:
                        other = parents[other]
                    else:
                        common = parents[common]
            changed |= parents[at] != common
            parents[at] = common
    return parents


class Dominance:
    """Answers dominance in constant time, from each block's span in the dominator tree."""

    def __init__(self, order: Sequence[Block] = ()) -> None:
        self._spans: dict[Block | None, range] = {}
        if len(order) < 2:
            return
        parents, sizes = _immediate_dominators(order), [1] * len(order)
        for at in range(len(order) - 1, 0, -1):
            sizes[parents[at]] += sizes[at]
        free = [1] * len(order)
        self._spans[order[0]] = range(len(order))
        for at in range(1, len(order)):
            start = free[parents[at]]
            free[parents[at]] += sizes[at]
            free[at] = start + 1
            self._spans[order[at]] = range(start, start + sizes[at])

    def dominates(self, upper: Block | None, lower: Block) -> bool:
        """False when either block is unreachable or unknown."""
        spans = self._spans
        return upper in spans and lower in spans and spans[lower].start in spans[upper]


def split_edge(source: Block, operand: int) -> Block:
    """Put a new block on the edge that is the terminator's `operand`; the caller places it."""
    terminator = source.instructions[-1]
    target, middle = terminator.operands[operand], Block()
    assert isinstance(target, Block)
    middle.instructions.append(branch := Instruction("br", VOID, [target]))
    branch.metadata = terminator.attachments(only=["dbg"])
    terminator.operands[operand] = middle
    for phi in target.phis():
        phi.blocks[phi.blocks.index(source)] = middle
    return middle
