"""Conversions of illegal integers that round in another way than LLVM's own, or saturate."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from legalize.ir.instructions import Call, Instruction
from legalize.ir.types import FloatType, Type, VectorType
from legalize.support.diagnostics import UnsupportedError

from ..lowering.builder import Lowered, RuleBuilder
from ..lowering.float_modes import Modes
from ..lowering.forms import single, to_bits
from ..lowering.integers.floats import int_to_float_in_software
from ..lowering.integers.rules import scalar
from ..lowering.rounding import Rounding
from ..lowering.vectors.elementwise import ScalarRule, lanewise
from .site import Site

_TO_WHOLE = {Rounding.NEAREST: "roundeven", Rounding.UP: "ceil", Rounding.DOWN: "floor"}


def _to_float(
    b: RuleBuilder, signed: bool, rounding: Rounding, operands: Sequence[Lowered], ty: Type
) -> Lowered:
    return single(int_to_float_in_software(b, to_bits(b, operands[0]), ty, signed, rounding))


def _to_integer(b: RuleBuilder, modes: Modes, operands: Sequence[Lowered], ty: Type) -> Lowered:
    (x,) = operands
    if name := _TO_WHOLE.get(modes.stated_rounding or Rounding.TOWARD_ZERO):
        x = single(b.intrinsic(name, x.type, *x.parts))
    return scalar(b, modes.instruction.opcode + ".sat" * modes.saturates, (), [x], ty)


def _rule(b: RuleBuilder, modes: Modes) -> ScalarRule | None:
    i = modes.instruction
    if i.opcode in ("sitofp", "uitofp"):
        form = i.type.scalar
        assert isinstance(form, FloatType)
        is_exact = i.operands[0].type.scalar.bits <= form.precision
        if not is_exact and (rounding := modes.rounding(form)) is not Rounding.NEAREST:
            return partial(_to_float, b, i.opcode == "sitofp", rounding)
    elif i.opcode in ("fptosi", "fptoui"):
        if modes.saturates or modes.stated_rounding:
            return partial(_to_integer, b, modes)
    elif modes.saturates:
        raise UnsupportedError(
            f"a saturated {i.operation} of these types is not supported",
            "clamp the operand with llvm.smin, llvm.smax or llvm.umin",
        )
    elif isinstance(i, Call) and modes.stated_rounding:
        hint = "use a legal integer type for this operation"
        raise UnsupportedError(f"{i.operation} on these types takes no rounding mode", hint)
    return None


def under_modes(p: Site, i: Instruction) -> Lowered | None:
    """None if `i` means what its name says, or is only cut into chunks that keep its modes."""
    if not any(p.target.is_dense(x.type) for x in (i, *i.inputs)):
        return None
    modes = Modes(p.shared.environment, p.function, i)
    modes.refuse_unknown()
    if not (rule := _rule(p.b, modes)):
        return None
    if isinstance(i.type, VectorType):
        return lanewise(p.b, rule, p.operands(i), i.type)
    return rule(p.operands(i), i.type)


def refuse_saturated_truncations(p: Site, code: Sequence[Instruction]) -> None:
    """The rules would see through one to its operand."""
    for i in code:
        is_suspect = i.metadata and i.opcode == "trunc" and p.target.is_legal(i.type)
        if is_suspect and Modes(p.shared.environment, p.function, i).saturates:
            reason = "a saturated trunc beside illegal types is not supported"
            p.context.report("error", reason, p.function, i, "clamp the operand with llvm.umin")
