"""The `expand-intrinsics` pass: plain instructions for the intrinsics that LLVM before 19, or the
SPIR-V translator of its time, does not know."""

from __future__ import annotations

from collections.abc import Callable

from legalize.ir.builder import Builder
from legalize.ir.instructions import Call, Instruction
from legalize.ir.values import Value, splat_constant
from legalize.pass_api import InstructionPass

from .lowering.vectors.reductions import reduce_lanes


def _three_way(b: Builder, call: Call) -> Value:
    x, y = map(b.freeze, call.arguments)
    above, below = (b.icmp(call.operation[0] + way, x, y) for way in ("gt", "lt"))
    return b.sub(b.zext(above, call.type), b.zext(below, call.type))


def _saturating_conversion(b: Builder, call: Call) -> Value:
    """The limits are powers of two, so they convert exactly, or to an infinity."""
    real, ty, signed = b.freeze(call.arguments[0]), call.type, call.operation == "fptosi.sat"
    bits = ty.scalar.bits - signed
    lowest, highest = splat_constant(ty, -signed << bits), splat_constant(ty, (1 << bits) - 1)
    half = b.cast("uitofp", splat_constant(ty, 1 << bits - 1), real.type)
    result = b.cast(call.operation[:6], real, ty)
    floor = b.cast("sitofp", lowest, real.type)
    result = b.select(b.fcmp("ole", real, floor), lowest, result)
    result = b.select(b.fcmp("oge", real, b.binary("fadd", half, half)), highest, result)
    return b.select(b.fcmp("ord", real, real), result, 0)


_REDUCTIONS = "add mul and or xor umin umax smin smax fadd fmul fmin fmax".split()
_EXPANSIONS: dict[str, Callable[[Builder, Call], Value]] = {
    **dict.fromkeys(["scmp", "ucmp"], _three_way),
    **dict.fromkeys(["fptosi.sat", "fptoui.sat"], _saturating_conversion),
    **{"vector.reduce." + name: reduce_lanes for name in _REDUCTIONS},
}


class ExpandIntrinsics(InstructionPass):
    """Expands the intrinsics that LLVM before 19, or its SPIR-V translator, lacks."""

    symbols = tuple("llvm." + name for name in _EXPANSIONS)

    def matches(self, instruction: Instruction) -> bool:
        return instruction.operation in _EXPANSIONS

    def rewrite(self, b: Builder, instruction: Instruction) -> Value:
        assert isinstance(instruction, Call)
        return _EXPANSIONS[instruction.operation](b, instruction)
