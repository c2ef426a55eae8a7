"""Rewrites a function instruction by instruction, and removes what that leaves dead."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ..ir.builder import Builder
from ..ir.cfg import Dominance, reverse_post_order
from ..ir.editing import replace_uses, sweep
from ..ir.facts import infer
from ..ir.instructions import Block, DebugRecord, Instruction, Phi
from ..ir.symbols import Function
from ..ir.values import Undefined, Value, suffixed, underlying
from ..support.diagnostics import UnsupportedError

B = TypeVar("B", bound=Builder)


class FunctionRewriter(Generic[B]):
    """Visits blocks in reverse post-order, so that only a phi can use a value not yet visited.

    `visit` must `keep` each instruction, or build its replacement with `self.b`. Each block's
    terminator is set aside until the end, so that code can still be appended to it.
    """

    def __init__(self, function: Function, make_builder: Callable[[Block, Dominance], B]) -> None:
        self._make_builder = make_builder
        self.function = function
        self.replacements: dict[Value, Value] = {}
        #: The instructions that use each value of the input.
        self.users: dict[Value, list[Instruction]] = {}
        self.b: B
        self._pinned: list[Value] = []
        self._kept_phis: list[Phi] = []
        self._continuations: dict[Block, list[Block]] = {}

    def begin(self, instructions: Sequence[Instruction]) -> None:
        """Called at the top of the entry block, with every instruction of the input."""

    def visit(self, instruction: Instruction) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """Called when every value has its replacement: the time to fill phis."""

    def operand(self, value: Value) -> Value:
        """What stands for `value` now."""
        return self.replacements.get(value, value)

    def follow(self, record: DebugRecord) -> list[DebugRecord]:
        """The records that describe the same variable after the rewrite."""
        record.operands = [self.replacements.get(value, value) for value in record.operands]
        return [record]

    def keep(self, instruction: Instruction) -> None:
        if type(instruction) is Phi:
            self._kept_phis.append(instruction)
        else:
            instruction.operands = list(map(self.operand, instruction.operands))
            infer(instruction)
        instruction.block = self.b.block
        self.b.block.instructions.append(instruction)
        if instruction not in self.users:
            self._pinned.append(instruction)

    def replace(self, instruction: Instruction, value: Value) -> None:
        self.replacements[instruction] = value
        self.succeed(instruction, [value])

    def succeed(self, instruction: Instruction, heirs: Sequence[Value]) -> None:
        """Pass on the name. An instruction that had no use in the input is not ours to remove."""
        heirs = list(map(underlying, heirs))
        if instruction not in self.users:
            self._pinned += heirs
        if name := instruction.name:
            for at, heir in enumerate(heirs):
                if isinstance(heir, Instruction) and not heir.name and not heir.source:
                    heir.name = suffixed(name, f".part{at}") if len(heirs) > 1 else name

    def run(self) -> None:
        blocks = self.function.blocks
        order = reverse_post_order(blocks[0])
        self.b = b = self._make_builder(blocks[0], Dominance(order))
        if len(order) < len(blocks):
            order += _untangle_unreachable(blocks, set(order))
        bodies = {block: block.instructions for block in order}
        code = [i for body in bodies.values() for i in body if type(i) is not DebugRecord]
        users = self.users
        for instruction in code:
            instruction.block = None
            for operand in instruction.operands:
                users.setdefault(operand, []).append(instruction)
        for block in blocks:
            block.instructions = []
        self.function.changed = True
        self.begin(code)
        terminators = [self._rewrite_block(block, body) for block, body in bodies.items()]
        b.location = ""
        if self._continuations:
            blocks = self.function.blocks = self._with_continuations(blocks, code)
        self.finish()
        for phi in self._kept_phis:
            phi.operands = self.incoming(phi)
        for block, terminator in terminators:
            block.instructions.append(terminator)
        replace_uses(blocks, b.assumptions())
        live = sweep(blocks, self._pinned, b.pure_calls())
        if len(code) < sum(map(len, bodies.values())):  # the rest are debug records
            for block in blocks:
                block.instructions = [
                    new for old in block.instructions for new in self._with_records(old, live)
                ]

    def _with_continuations(self, blocks: list[Block], code: Sequence[Instruction]) -> list[Block]:
        """Place the blocks that visits added. An edge now leaves from the last of them."""
        added = self._continuations
        for phi in (i for i in code if isinstance(i, Phi)):
            phi.blocks = [added.get(block, [block])[-1] for block in phi.blocks]
        return [piece for block in blocks for piece in (block, *added.get(block, ()))]

    def incoming(self, phi: Phi) -> list[Value]:
        """The new operands of a phi. Two edges from one block must bring the same value."""
        brought: dict[Block, Value] = {}
        for value, block in zip(phi.operands, phi.blocks, strict=True):
            if block not in brought:
                self.b.block = block
                brought[block] = self.operand(value)
        return [brought[block] for block in phi.blocks]

    def _rewrite_block(self, block: Block, body: list[Instruction]) -> tuple[Block, Instruction]:
        b = self.b
        b.block = block
        for instruction in body:
            if type(instruction) is DebugRecord:
                b.block.instructions.append(instruction)
                continue
            b.location = instruction.metadata and instruction.attachments(only=("dbg",))
            b.origin = instruction.source or instruction.origin
            try:
                self.visit(instruction)
            except UnsupportedError as refusal:
                refusal.instruction = instruction
                raise
        if b.added_blocks:
            self._continuations[block], b.added_blocks = b.added_blocks, []
        terminator = b.block.instructions.pop()
        # Nothing can be placed after an invoke, or anywhere in the block of a catchswitch.
        terminator.block = None
        if terminator.opcode == "catchswitch":
            for instruction in block.instructions:
                instruction.block = None
        return b.block, terminator

    def _with_records(self, instruction: Instruction, live: set[Value]) -> Sequence[Instruction]:
        if not isinstance(instruction, DebugRecord):
            return [instruction]
        records = self.follow(instruction)
        for record in records:
            record.operands = [
                Undefined(value.type)
                if isinstance(value, Instruction) and value not in live
                else value
                for value in map(underlying, record.operands)
            ]
        return records


def _untangle_unreachable(blocks: Sequence[Block], reachable: set[Block]) -> list[Block]:
    """Code that never runs may use a value before defining it; such a use becomes poison."""
    unreachable = [block for block in blocks if block not in reachable]
    ahead: set[Value] = {i for block in unreachable for i in block.instructions}
    for instruction in (i for block in unreachable for i in block.instructions):
        if not isinstance(instruction, Phi):
            instruction.operands = [
                Undefined(value.type) if value in ahead else value for value in instruction.operands
            ]
        ahead.remove(instruction)
    return unreachable
