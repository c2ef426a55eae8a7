"""Order, cycles, dominance and edge splitting. Nothing here recurses: block chains get long."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple, TypeVar

from .instructions import Block, Instruction
from .types import VOID

T = TypeVar("T")


def _post_order(roots: Iterable[T], following: Callable[[T], list[T]], seen: set[T]) -> list[T]:
    """The nodes that are not yet in `seen`. It uses up the lists that `following` gives."""
    order: list[T] = []
    for root in roots:
        stack = [] if root in seen else [(root, following(root))]
        seen.add(root)
        while stack:
            pending = stack[-1][1]
            if not pending:
                order.append(stack.pop()[0])
            elif (node := pending.pop()) not in seen:
                seen.add(node)
                stack.append((node, following(node)))
    return order


def post_order(roots: Iterable[T], following: Callable[[T], list[T]]) -> list[T]:
    """What `roots` lead to, each after those that it leads to unless they are in a cycle."""
    return _post_order(roots, following, set())


def reverse_post_order(entry: Block) -> list[Block]:
    """The reachable blocks, each after all that dominate it."""
    return _post_order([entry], attrgetter("successors"), set())[::-1]


def in_cycles(successors: Mapping[T, Sequence[T]]) -> set[T]:
    """The nodes of a graph that lead back to themselves. Every node must be a key."""
    predecessors: dict[T, list[T]] = {node: [] for node in successors}
    for node, following in successors.items():
        for successor in following:
            predecessors[successor].append(node)
    found: set[T] = set()
    seen: set[T] = set()
    # In this order, each backward search finds one strongly connected component (Kosaraju).
    for node in reversed(_post_order(successors, lambda node: list(successors[node]), set())):
        component = _post_order([node], predecessors.__getitem__, seen)
        if len(component) > 1 or node in successors[node]:
            found.update(component)
    return found


class Loop(NamedTuple):
    #: None for the code that is in no loop.
    header: Block | None
    depth: int


def innermost_loops(entry: Block) -> dict[Block, Loop]:
    """For each reachable block. A cycle with several ways in counts as a loop around the first."""
    order = reverse_post_order(entry)
    numbers = {block: at for at, block in enumerate(order)}
    predecessors: list[list[int]] = [[] for _ in order]
    for at, block in enumerate(order):
        for successor in block.successors:
            predecessors[numbers[successor]].append(at)
    # Inner loops come first, and each is merged into its header, so no block is walked twice.
    merged, headers, around = list(range(len(order))), set[int](), dict[int, int]()
    for header in reversed(range(len(order))):
        if pending := [at for at in predecessors[header] if at >= header]:
            headers.add(header)
        while pending:
            at = pending.pop()
            while merged[at] != at:
                merged[at] = merged[merged[at]]
                at = merged[at]
            if at > header:
                merged[at] = around[at] = header
                pending += predecessors[at]
    loops: dict[Block, Loop] = {}
    for at, block in enumerate(order):
        outer = loops[order[around[at]]] if at in around else Loop(None, 0)
        loops[block] = Loop(block, outer.depth + 1) if at in headers else outer
    return loops


def _depth_first_tree(entry: Block) -> tuple[dict[Block, int], list[int]]:
    """Each block's number in pre-order, and the parent of each number."""
    numbers: dict[Block, int] = {}
    parents, pending = [], [(entry, 0)]
    while pending:
        block, parent = pending.pop()
        if block not in numbers:
            numbers[block] = number = len(numbers)
            parents.append(parent)
            pending += [(successor, number) for successor in block.successors]
    return numbers, parents


def _immediate_dominators(numbers: Mapping[Block, int], parents: Sequence[int]) -> list[int]:
    """Lengauer and Tarjan's algorithm, with path compression."""
    predecessors: list[list[int]] = [[] for _ in parents]
    for block, at in numbers.items():
        for successor in block.successors:
            predecessors[numbers[successor]].append(at)
    semi, best = list(range(len(parents))), list(range(len(parents)))
    ancestors, dominators = list(parents), list(parents)
    waiting: list[list[int]] = [[] for _ in parents]

    def least_above(node: int, done: int) -> int:
        """Of `node` and its ancestors from `done` up, the one with the least semi-dominator."""
        path = [node]
        while ancestors[path[-1]] >= done:
            path.append(ancestors[path[-1]])
        for upper, lower in pairwise(reversed(path)):
            best[lower] = min(best[lower], best[upper], key=semi.__getitem__)
            ancestors[lower] = ancestors[upper]
        return best[node]

    for at in range(len(parents) - 1, 0, -1):
        semi[at] = min(p if p <= at else semi[least_above(p, at + 1)] for p in predecessors[at])
        waiting[semi[at]].append(at)
        while waiting[parents[at]]:
            node = waiting[parents[at]].pop()
            least = least_above(node, at)
            dominators[node] = least if semi[least] < semi[node] else parents[at]
    for at in range(1, len(parents)):
        if dominators[at] != semi[at]:
            dominators[at] = dominators[dominators[at]]
    return dominators


class Dominance:
    """Answers dominance in constant time, from each block's span in the dominator tree."""

    def __init__(self, order: Sequence[Block] = ()) -> None:
        self._spans: dict[Block | None, range] = {}
        if len(order) < 2:
            return
        numbers, tree = _depth_first_tree(order[0])
        order, parents, sizes = list(numbers), _immediate_dominators(numbers, tree), [1] * len(tree)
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


def with_edges_split(blocks: list[Block], edges: Iterable[tuple[Block, int]]) -> list[Block]:
    """`blocks` with a new one on each edge, which is a block and an operand of its terminator."""
    added: dict[Block, list[Block]] = {}
    arrivals: dict[Block, dict[Block, list[Block]]] = {}
    for source, operand in edges:
        terminator = source.instructions[-1]
        target, middle = terminator.operands[operand], Block()
        assert isinstance(target, Block)
        middle.instructions.append(branch := Instruction("br", VOID, [target]))
        branch.metadata = terminator.attachments(only=["dbg"])
        terminator.operands[operand] = middle
        added.setdefault(source, []).append(middle)
        arrivals.setdefault(target, {}).setdefault(source, []).append(middle)
    for target, middles in arrivals.items():
        for phi in target.phis():
            left = {source: iter(listed) for source, listed in middles.items()}
            phi.blocks = [next(left[old], old) if old in left else old for old in phi.blocks]
    return [piece for block in blocks for piece in (block, *added.get(block, ()))]
