"""The base for a pass that replaces instructions one at a time."""

from __future__ import annotations

from abc import abstractmethod

from ..ir.builder import Builder
from ..ir.instructions import Instruction
from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.types import VOID
from ..ir.values import Value
from .pass_manager import Context, Pass
from .rewriter import FunctionRewriter


class InstructionPass(Pass):
    """A pass that replaces instructions one at a time. Uses, names, debug locations and dead code
    are taken care of."""

    #: Only functions that use a symbol whose name holds one of these are read; empty means all.
    #: The declarations of those symbols are dropped once nothing uses them.
    symbols: tuple[str, ...] = ()
    #: The `Context` of this run.
    context: Context
    #: The `Function` that is being rewritten.
    function: Function
    #: The instructions that use each value of `function`, as it was before the pass.
    users: dict[Value, list[Instruction]]

    @abstractmethod
    def matches(self, instruction: Instruction) -> bool:
        """Whether to rewrite this instruction. A phi or a terminator is never rewritten."""

    @abstractmethod
    def rewrite(self, b: Builder, instruction: Instruction) -> Value | None:
        """Build the replacement and return its result, if any; or raise `UnsupportedError`."""

    def remark(self, instruction: Instruction, message: str) -> None:
        """Say something under `--explain`."""
        self.context.report("remark", message, self.function, instruction)

    def finish(self) -> None:
        """Called after each function that had a match, to look at or adjust the outcome."""

    def run(self, module: Module, context: Context) -> None:
        self.context = context
        had_matches = False
        for function in list(module.functions):
            if not self.symbols or any(map(function.may_use, self.symbols)):
                self.function = function
                with context.refusals(function):
                    if any(map(self.matches, function.instructions())):
                        rewriter, had_matches = _Rewriter(self), True
                        self.users = rewriter.users
                        rewriter.run()
                        self.finish()
        if had_matches:
            declared = [f for f in module.functions if f.is_declaration]
            consumed = [f for f in declared if any(word in f.name for word in self.symbols)]
            module.remove_functions(module.unreferenced(consumed))


class _Rewriter(FunctionRewriter[Builder]):
    def __init__(self, owner: InstructionPass) -> None:
        super().__init__(owner.function, Builder)
        self._owner = owner

    def visit(self, instruction: Instruction) -> None:
        owner, context = self._owner, self._owner.context
        if (
            instruction.opcode != "phi"
            and not instruction.is_terminator
            and owner.matches(instruction)
        ):
            instruction.operands = list(map(self.operand, instruction.operands))
            with context.refusals(self.function, instruction):
                result = owner.rewrite(self.b, instruction)
                if instruction.type is not VOID:
                    assert result, "`rewrite` must return the value that replaces the instruction"
                    self.replace(instruction, result)
                context.count("instructions rewritten")
                return
        self.keep(instruction)
