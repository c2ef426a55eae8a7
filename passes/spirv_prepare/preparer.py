"""The table of workarounds, and the walk that applies it to a function."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from legalize.framework.pass_manager import Context
from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.folding import Operand
from legalize.ir.instructions import Call, Instruction
from legalize.ir.symbols import Function
from legalize.ir.types import I8, is_mask, shaped_like
from legalize.ir.values import Value
from legalize.passes.lowering.builder import RuleBuilder
from legalize.passes.lowering.helpers import Helpers
from legalize.passes.lowering.storage import Storage


class Shared(NamedTuple):
    context: Context
    storage: Storage
    helpers: Helpers


Test = Callable[[Shared, Instruction], bool]
#: Builds the replacement, and returns its result if it has one.
Rewrite = Callable[["Preparer", Instruction], "Value | None"]
_WORKAROUNDS: dict[str, list[tuple[Test, Rewrite]]] = {}


def workaround(
    operations: Iterable[str], when: Test = lambda shared, i: True
) -> Callable[[Rewrite], Rewrite]:
    """Register a rewrite for some opcodes or intrinsics. The first that applies wins."""

    def register(rewrite: Rewrite) -> Rewrite:
        for name in operations:
            _WORKAROUNDS.setdefault(name, []).append((when, rewrite))
        return rewrite

    return register


def find_workaround(shared: Shared, i: Instruction) -> Rewrite | None:
    for applies, rewrite in _WORKAROUNDS.get(i.operation, ()):
        if applies(shared, i) and all(map(shared.context.target.is_legal, i.mentioned_types())):
            return rewrite
    return None


def has_workaround(operation: str | None) -> bool:
    return operation in _WORKAROUNDS


def needs_work(shared: Shared, function: Function) -> bool:
    return any(
        find_workaround(shared, i)
        for block in function.blocks
        for i in block.instructions
        if i.operation in _WORKAROUNDS
    )


def inputs(i: Instruction) -> list[Value]:
    return i.arguments if isinstance(i, Call) else i.operands


class DeviceBuilder(RuleBuilder):
    def xor(self, x: Value, y: Operand) -> Value:
        """ocloc fails on `xor` of masks, so theirs is a comparison of bytes."""
        if not is_mask(x.type):
            return super().xor(x, y)
        ty = shaped_like(x.type, I8)
        return self.icmp("ne", self.zext(x, ty), y & 1 if isinstance(y, int) else self.zext(y, ty))


class Preparer(FunctionRewriter[RuleBuilder]):
    def __init__(self, function: Function, shared: Shared) -> None:
        super().__init__(function, partial(DeviceBuilder, shared.helpers))
        self.shared = shared

    def visit(self, instruction: Instruction) -> None:
        if instruction.opcode != "phi":
            instruction.operands = list(map(self.operand, instruction.operands))
        rewrite = find_workaround(self.shared, instruction)
        if rewrite is None:
            self.keep(instruction)
            return
        self.shared.context.count(rewrite.__name__.replace("_", " "))
        if result := rewrite(self, instruction):
            self.replace(instruction, result)
