"""The rule for each intrinsic."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize.ir.instructions import Call
from legalize.ir.types import VOID
from legalize.ir.values import FALSE

from ..lowering import bits
from ..lowering.builder import Lowered
from ..lowering.fills import fill_with_pattern
from ..lowering.forms import from_bits, single, to_bits
from ..lowering.vectors import elementwise
from ..lowering.vectors.intrinsics import ACROSS_LANES
from .calls import at_fixed_widths, illegal_types, lower_call
from .conversions import under_modes
from .site import Site

Operands = Sequence[Lowered]


def _lane_by_lane(p: Site, call: Call, operands: Operands) -> Lowered:
    return elementwise.apply(p.b, call, operands)


def _conversion(p: Site, call: Call, operands: Operands) -> Lowered:
    return under_modes(p, call) or _lane_by_lane(p, call, operands)


def _across_lanes(p: Site, call: Call, operands: Operands) -> Lowered:
    return ACROSS_LANES[call.operation](p.b, call, operands)


def _without_a_rule(p: Site, call: Call, operands: Operands) -> Lowered | None:
    return at_fixed_widths(p, call, call.callee.ref)


def _constrained(p: Site, call: Call, operands: Operands) -> Lowered | None:
    """A vector may be cut into chunks, but a conversion would lose its rounding mode."""
    has_dense = any(p.target.is_dense(x.type) for x in (call, *call.arguments))
    return (_without_a_rule if has_dense else _lane_by_lane)(p, call, operands)


def _pointer_mask(p: Site, call: Call, operands: Operands) -> Lowered | None:
    return (_without_a_rule if p.is_size(operands[1].type) else _lane_by_lane)(p, call, operands)


def _object_size(p: Site, call: Call, operands: Operands) -> Lowered:
    """That the size is unknown is always a valid answer."""
    wants_least = operands[1].parts[0].ones
    return from_bits(p.b, bits.literal(p.b, call.type.bits, 0 if wants_least else -1), call.type)


def _block_operation(p: Site, call: Call, operands: Operands) -> None:
    values = [x.parts[0] for x in operands]
    values[2] = p.addressing.operand(operands[2], p.b.layout.index_bits(values[0].type))
    new = call.overloaded(VOID, values)
    new.argument_attributes = [
        () if at == 2 else a for at, a in enumerate(call.argument_attributes)
    ]
    new.metadata = call.attachments(but=("dbg",))
    p.b.append(new)


def _fill(p: Site, call: Call, operands: Operands) -> None:
    to, pattern, count, _ = operands
    fill_with_pattern(p.b, p.shared.storage, call, to.parts[0], pattern, to_bits(p.b, count))


_RULES: dict[str, Callable[[Site, Call, Operands], Lowered | None]] = {
    **dict.fromkeys(elementwise.INTRINSICS, _lane_by_lane),
    **dict.fromkeys("fptosi.sat fptoui.sat lrint llrint ldexp powi".split(), _conversion),
    **dict.fromkeys(elementwise.CONSTRAINED_INTRINSICS, _constrained),
    **dict.fromkeys(ACROSS_LANES, _across_lanes),
    **dict.fromkeys(
        ["memcpy", "memmove", "memset", "memcpy.inline", "memset.inline"], _block_operation
    ),
    **dict.fromkeys(
        ["expect", "expect.with.probability", "ssa.copy", "annotation"],
        lambda p, call, operands: operands[0],
    ),
    "is.constant": lambda p, call, operands: single(FALSE),
    "fake.use": lambda p, call, operands: None,
    "experimental.memset.pattern": _fill,
    "objectsize": _object_size,
    "ptrmask": _pointer_mask,
}


def lower_intrinsic(p: Site, call: Call) -> Lowered | None:
    rule = _RULES.get(call.intrinsic or "", _without_a_rule)
    if rule is not _fill and not illegal_types(p, call) and not p.reads_packed_mask(call):
        return lower_call(p, call)  # only a bundle or a pointee has an illegal type
    return rule(p, call, [p.lowered(argument) for argument in call.arguments])
