"""Calls to functions and to intrinsics."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from legalize.ir.instructions import Block, Bundle, Call
from legalize.ir.types import VOID, IntType, Type, function_type, lane_count
from legalize.ir.values import FALSE, Attributes, Symbol, Value
from legalize.passes.lowering import bits
from legalize.passes.lowering.builder import Lowered
from legalize.passes.lowering.forms import (
    from_bits,
    from_lanes,
    from_members,
    single,
    to_bits,
    to_original,
)
from legalize.passes.lowering.integers.comparisons import compare_with
from legalize.passes.lowering.integers.overflow import saturating_sub
from legalize.passes.lowering.vectors import across, elementwise
from legalize.support.diagnostics import UnsupportedError
from legalize.target.builtins import is_builtin

if TYPE_CHECKING:
    from .promoter import InstPromoter

_MEMORY_INTRINSICS = ("memcpy", "memmove", "memset", "memcpy.inline", "memset.inline")
_IDENTITIES = ("expect", "expect.with.probability", "ssa.copy", "annotation")
_HINT = "pass the value in legal types, or through memory"


def lower_call(p: InstPromoter, call: Call) -> Lowered | None:
    if call.intrinsic is not None and call.intrinsic not in ("assume", "donothing", "sideeffect"):
        return _intrinsic(p, call, call.intrinsic)
    callee = (
        p.context.module.function(call.callee.name) if isinstance(call.callee, Symbol) else None
    )
    illegal = [x.type for x in (call, *call.arguments) if not p.target.is_legal(x.type)]
    if illegal and call.callee.ref.startswith("asm "):
        raise UnsupportedError(f"inline assembly depends on the width of {illegal[0]}", _HINT)
    if illegal and callee and is_builtin(callee, p.context.module.triple):
        return _at_fixed_widths(p, call, f"the builtin @{callee.name}")
    # LLVM extends an argument if either the call or the declaration says so.
    declared = p.shared.signatures.get(callee) if callee else None
    matches = declared and [a.type for a in declared.arguments] == [
        x.type for x in call.arguments[: len(declared.arguments)]
    ]
    promised = [a.attributes for a in declared.arguments] if declared and matches else []
    returned = declared.prefix if declared and declared.result is call.type else ()
    return _ordinary(p, call, promised, returned)


def _ordinary(
    p: InstPromoter, call: Call, promised: Sequence[Attributes], returned: Attributes
) -> Lowered | None:
    b, boundary = p.b, p.shared.boundary
    fixed = len(call.signature.parameters if call.signature else call.arguments)
    arguments, attributes = [], []
    for at, (argument, own) in enumerate(
        zip(call.arguments, call.argument_attributes, strict=True)
    ):
        value = p.lowered(argument)
        if at >= fixed and not p.target.is_legal(argument.type):
            reason = f"the callee reads the variadic {argument.type} argument at that width"
            p.refuse(call, UnsupportedError(reason, _HINT))
            p.retain(argument.type)
            arguments.append(to_original(b, value))
            attributes.append(own)
        else:
            declared = promised[at] if at < len(promised) else ()
            arguments.append(boundary.send(b, value, own + declared))
            attributes.append(boundary.attributes(argument.type, own))
    operands, bundles = [p.operand(call.callee), *arguments], []
    for tag, values in call.bundle_operands():
        parts = [part for value in values for part in _bundled(p, call, value)]
        operands += parts
        bundles.append(Bundle(tag, len(parts)))
    operands += [x for x in call.operands if isinstance(x, Block)]
    new = call.remade(boundary.type(call.type), operands)
    new.prefix = boundary.attributes(call.type, call.prefix)
    new.argument_attributes, new.bundles = attributes, bundles
    if call.signature:
        new.signature = function_type(new.type, (x.type for x in arguments[:fixed]), variadic=True)
    dropped = ("dbg",) if new.type is call.type else ("dbg", "range")
    new.metadata = call.attachments(but=dropped)
    b.append(new)
    if call.type is VOID:
        return None
    return p.after(new, lambda: boundary.receive(b, new, call.type, call.prefix + returned))


def _bundled(p: InstPromoter, call: Call, value: Value) -> Sequence[Value]:
    """A bundle lists a value's parts; `llvm.assume` reads each as one unsigned number."""
    lowered = p.lowered(value)
    if not p.target.is_dense(value.type):
        return lowered.parts
    parts = bits.zero_extended(p.b, to_bits(p.b, lowered)).parts
    return parts[:1] if call.intrinsic == "assume" else parts


def _at_fixed_widths(p: InstPromoter, call: Call, callee: str) -> Lowered | None:
    """With 64-bit pointers, sizes and work-item numbers stay `i64` on any device."""
    illegal = [x.type for x in (call, *call.arguments) if not p.target.is_legal(x.type)]
    if illegal and not all(map(p.is_size, illegal)):
        raise UnsupportedError(
            f"the width of {illegal[0]} is part of the meaning of {callee}", _HINT
        )
    return p.keep_between_casts(call)


def _intrinsic(p: InstPromoter, call: Call, name: str) -> Lowered | None:
    b, ty = p.b, call.type
    if all(p.target.is_legal(x.type) for x in (call, *call.arguments)):
        return _ordinary(p, call, (), ())
    operands = [p.lowered(argument) for argument in call.arguments]
    if name in _IDENTITIES:
        return operands[0]
    if name == "is.constant":
        return single(FALSE)
    if name == "fake.use":
        return None
    if name in _MEMORY_INTRINSICS:
        _block_operation(p, call, operands)
        return None
    if name == "objectsize":  # "unknown" is always a valid answer
        return from_bits(b, bits.literal(b, ty.bits, 0 if operands[1].parts[0].ones else -1), ty)
    if name == "stepvector":
        steps = [bits.literal(b, ty.scalar.bits, at) for at in range(lane_count(ty))]
        return from_lanes(b, ty, [from_bits(b, step, ty.scalar) for step in steps])
    if name == "get.active.lane.mask":
        return _active_lanes(p, operands, ty)
    if name.startswith("experimental.constrained.") and not any(
        p.target.is_dense(x.type) for x in (call, *call.arguments)
    ):
        return elementwise.apply(b, call, operands)
    if name.startswith("vector.reduce."):
        operation = name.removeprefix("vector.reduce.")
        if p.target.is_dense(ty):
            return across.reduce_packed(b, operation, operands[0])
        return single(across.reduce_chunks(b, call, operation, operands))
    if name.startswith("vector.") and (moved := _rearranged(p, name[7:], operands, ty)):
        return moved
    if name in elementwise.INTRINSICS and not (name == "ptrmask" and p.is_size(operands[1].type)):
        return elementwise.apply(b, call, operands)
    return _at_fixed_widths(p, call, f"@{call.callee.ref[1:]}")


def _active_lanes(p: InstPromoter, operands: Sequence[Lowered], ty: Type) -> Lowered:
    """Lane k is on if `base + k`, which does not wrap, is below `limit`."""
    b, (base, limit), width = p.b, operands, operands[0].type.bits
    room = saturating_sub(b, to_bits(b, limit), to_bits(b, base), signed=False)
    room = bits.frozen(b, room)
    flags = [
        FALSE if k >> width else compare_with(b, "ugt", room, k) for k in range(lane_count(ty))
    ]
    return from_lanes(b, ty, list(map(single, flags)))


def _block_operation(p: InstPromoter, call: Call, operands: Sequence[Lowered]) -> None:
    values = [x.parts[0] for x in operands]
    values[2] = p.addressing.operand(operands[2], p.b.layout.index_bits(values[0].type))
    new = call.overloaded(VOID, values)
    new.argument_attributes = [
        () if at == 2 else a for at, a in enumerate(call.argument_attributes)
    ]
    new.metadata = call.attachments(but=("dbg",))
    p.b.append(new)


def _rearranged(
    p: InstPromoter, name: str, operands: Sequence[Lowered], ty: Type
) -> Lowered | None:
    """The intrinsics that are a shuffle by another name."""
    b, count = p.b, lane_count(operands[0].type)
    sources = [x for x in operands if not isinstance(x.type, IntType)]
    index = to_bits(b, operands[-1]).value if len(sources) < len(operands) else 0
    picks: Sequence[int]
    if index is None:
        return None
    if name == "reverse":
        picks = range(count)[::-1]
    elif name == "extract":
        picks = range(index, index + lane_count(ty))
    elif name == "insert":
        picks = list(range(count))
        picks[index : index + lane_count(sources[1].type)] = range(
            count, count + lane_count(sources[1].type)
        )
    elif name == "splice.left":
        picks = range(index, index + count)
    elif name == "splice.right":
        picks = range(count - index, 2 * count - index)
    elif name.startswith("interleave"):
        picks = [source * count + at for at in range(count) for source in range(len(sources))]
    elif name.startswith("deinterleave"):
        ways = len(ty.members)
        fields = [across.shuffle(b, sources, range(at, count, ways)) for at in range(ways)]
        return from_members(b, ty, fields)
    else:
        return None
    total = sum(lane_count(x.type) for x in sources)
    return across.shuffle(b, sources, [pick if 0 <= pick < total else None for pick in picks])
