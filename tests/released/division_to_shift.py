"""A third-party pass: unsigned division by a power of two becomes a shift."""

from legalize.pass_api import (
    Builder,
    ConstantInt,
    Instruction,
    InstructionPass,
    UnsupportedError,
    Value,
)


class DivisionToShift(InstructionPass):
    """Turns udiv by a power of two into lshr."""

    name = "division-to-shift"

    def __init__(self, strict: bool = False) -> None:
        self.strict = strict  # set by division-to-shift<strict>

    def matches(self, instruction: Instruction) -> bool:
        return instruction.opcode == "udiv"

    def rewrite(self, b: Builder, instruction: Instruction) -> Value:
        x, divisor = instruction.operands
        if isinstance(divisor, ConstantInt) and divisor.value.bit_count() == 1:
            self.context.count("divisions removed")
            return b.lshr(x, divisor.value.bit_length() - 1)
        if self.strict:
            raise UnsupportedError("this division is no shift", hint="divide by a power of two")
        return b.udiv(x, divisor)
