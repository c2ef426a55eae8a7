"""The `drop-freeze` pass, for SPIR-V translators that stop at `freeze`.

SPIR-V has no poison, and later translators drop it themselves. The result is for translation
only: an LLVM optimizer would be entitled to spread poison through it.
"""

from __future__ import annotations

from legalize.ir.values import Constant
from legalize.pass_api import Builder, Instruction, InstructionPass, Value


class DropFreeze(InstructionPass):
    """Removes `freeze`, for SPIR-V translators that stop at it."""

    def matches(self, instruction: Instruction) -> bool:
        return instruction.opcode == "freeze"

    def rewrite(self, b: Builder, instruction: Instruction) -> Value:
        value = instruction.operands[0]
        return b.freeze(value) if isinstance(value, Constant) else value
