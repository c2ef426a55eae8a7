"""The `drop-freeze` pass, for SPIR-V translators that stop at `freeze`.

SPIR-V has no poison, and later translators drop it themselves. The result is for translation
only: an LLVM optimizer would be entitled to spread poison through it.
"""

from __future__ import annotations

from legalize.ir.builder import Builder
from legalize.ir.instructions import Instruction
from legalize.ir.module import Module
from legalize.ir.values import Constant
from legalize.pass_manager import Context, Pass
from legalize.rewriter import FunctionRewriter


class _Dropper(FunctionRewriter[Builder]):
    def visit(self, instruction: Instruction) -> None:
        if instruction.opcode != "freeze":
            self.keep(instruction)
            return
        value = self.operand(instruction.operands[0])
        self.replace(instruction, self.b.freeze(value) if isinstance(value, Constant) else value)


class DropFreeze(Pass):
    def run(self, module: Module, context: Context) -> None:
        for function in module.functions:
            with context.refusals(function):
                if any(i.opcode == "freeze" for i in function.instructions()):
                    _Dropper(function, Builder).run()
