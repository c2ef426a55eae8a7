"""Carries unroll hints into SPIR-V, which LLVM's back end does only for shaders.

`OpLoopMerge` names three blocks: the loop's header, the block that branches back, and one that
follows the loop. Each gets a call in the IR, which finds it again in the binary.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...ir.cfg import Dominance, reverse_post_order, with_edges_split
from ...ir.instructions import Block, Call
from ...ir.metadata import Metadata
from ...ir.module import Module
from ...ir.symbols import Function, calling_convention
from ...ir.types import I32, PTR, VOID
from ...ir.values import Symbol, constant
from ...target.spirv_numbers import LoopControl, Opcode
from .binary import Binary, Op
from .builtin_corrections import replace_import

_MARKER = "__igc_loop"
_HINT = re.compile(r'!"llvm\.loop\.unroll\.(disable|enable|full|count)"(?:, i32 (\d+))?')
_BLOCKS_PER_LOOP = 3

#: The mask of an `OpLoopMerge`, and its parameters.
Control = Sequence[int]


def _control(metadata: Metadata, loop: str, version: tuple[int, int]) -> Control | None:
    hints = dict(x for node in metadata.nodes_in(loop) for x in _HINT.findall(metadata.body(node)))
    if "disable" in hints or hints.get("count") == "1":
        return [LoopControl.DontUnroll]
    if count := hints.get("count"):
        # To drivers, `Unroll` alone asks for all of the loop.
        return [LoopControl.PartialCount, int(count)] if version >= (1, 4) else None
    return [LoopControl.Unroll] if hints else None


def _body(header: Block, latch: Block, predecessors: dict[Block, list[Block]]) -> set[Block]:
    body, pending = {header}, [latch]
    while pending:
        if (block := pending.pop()) not in body:
            body.add(block)
            pending += predecessors[block]
    return body


def _loops(function: Function, latches: Sequence[Block]) -> Iterator[tuple[Block, Block, Block]]:
    """The three blocks of each loop with an exit. The last is new, since no two may share it."""
    order = reverse_post_order(function.blocks[0])
    dominance, predecessors = Dominance(order), {block: list[Block]() for block in order}
    for block in order:
        for successor in block.successors:
            predecessors[successor].append(block)
    loops: dict[Block, tuple[Block, tuple[Block, int]]] = {}
    taken = set[tuple[Block, int]]()
    for latch in latches:
        headers = [block for block in latch.successors if dominance.dominates(block, latch)]
        if not headers:
            continue
        header = max(headers, key=order.index)
        body = _body(header, latch, predecessors)
        exits = (
            (block, at)
            for block in (latch, *(x for x in order if x in body))
            for at, target in enumerate(block.instructions[-1].operands)
            if isinstance(target, Block) and target not in body and (block, at) not in taken
        )
        if header not in loops and (edge := next(exits, None)):
            loops[header] = latch, edge
            taken.add(edge)
    function.blocks = with_edges_split(function.blocks, (edge for _, edge in loops.values()))
    for header, (latch, (block, at)) in loops.items():
        follower = block.instructions[-1].operands[at]
        assert isinstance(follower, Block)
        yield header, latch, follower


def mark(module: Module, version: tuple[int, int]) -> list[Control]:
    """Returns the hints, in the order of the numbers that the calls pass."""
    if '"llvm.loop.unroll.' not in module.metadata.text:
        return []
    controls: list[Control] = []
    for function in [f for f in module.functions if not f.is_declaration]:
        hinted = {
            block: control
            for block in function.blocks
            if (loop := block.instructions[-1].attachment("llvm.loop"))
            and (control := _control(module.metadata, loop, version))
        }
        for blocks in _loops(function, list(hinted)) if hinted else ():
            function.changed = True
            for at, block in enumerate(blocks):
                block.instructions.insert(-1, _call(module, len(controls) * _BLOCKS_PER_LOOP + at))
            controls.append(hinted[blocks[1]])
    return controls


def _call(module: Module, number: int) -> Call:
    marker = module.declare(_MARKER, VOID, [I32], "spir_func", "nounwind")
    callee, convention = Symbol(PTR, "@" + marker.name), calling_convention(marker.signature.prefix)
    return Call(VOID, callee, [constant(I32, number)], convention)


def restore(binary: Binary, controls: list[Control]) -> None:
    """A hint goes if the back end has folded one of its blocks away."""
    numbers = {words[1]: words[2] for words in binary.listed(Opcode.Constant)}
    placeholder = -1
    replace_import(binary, _MARKER, lambda ty, result, x: Op(placeholder, [numbers.get(x, 0)]))
    labels, label = dict[int, int](), 0
    for op in binary.ops:
        if op.code == Opcode.Label:
            (label,) = op.words
        elif op.code == placeholder:
            labels[op.words[0]] = label
    merges, followers = dict[int, Op](), set[int]()
    for number, control in enumerate(controls):
        first = number * _BLOCKS_PER_LOOP
        header, latch, follower = (labels.get(first + at, 0) for at in range(_BLOCKS_PER_LOOP))
        if header and latch and follower and follower not in {header, latch} | followers:
            merges[header] = Op(Opcode.LoopMerge, [follower, latch, *control])
            followers.add(follower)
    ops = []
    for op in binary.ops:
        if op.code == Opcode.Label:
            (label,) = op.words
        elif op.code in (Opcode.Branch, Opcode.BranchConditional) and label in merges:
            ops.append(merges[label])
        if op.code != placeholder:
            ops.append(op)
    binary.ops = ops
