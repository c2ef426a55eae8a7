"""Calls to functions."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.instructions import Block, Bundle, Call
from legalize.ir.types import VOID, Type
from legalize.ir.values import Attributes, Symbol, Undefined, Value
from legalize.support.diagnostics import UnsupportedError
from legalize.target.builtins import has_fixed_types

from ..lowering import bits
from ..lowering.builder import Lowered
from ..lowering.forms import to_bits, to_original
from ..lowering.promises import Change
from ..lowering.signatures import retype_call
from .abi import extension
from .site import Site

_HINT = "pass the value in legal types, or through memory"


def illegal_types(p: Site, call: Call) -> list[Type]:
    return [x.type for x in (call, *call.arguments) if not p.target.is_legal(x.type)]


def lower_call(p: Site, call: Call) -> Lowered | None:
    module, illegal = p.context.module, illegal_types(p, call)
    callee = module.function(call.callee.name) if isinstance(call.callee, Symbol) else None
    if illegal and call.is_assembly:
        raise UnsupportedError(f"inline assembly depends on the width of {illegal[0]}", _HINT)
    if illegal and callee and has_fixed_types(callee, module.triple):
        return at_fixed_widths(p, call, f"the builtin @{callee.name}")
    # LLVM extends an argument if either the call or the declaration says so.
    promised: list[Attributes] = [()] * len(call.arguments)
    returned: Attributes = ()
    if callee and (declared := p.shared.signatures.get(callee)):
        given = call.arguments[: len(declared.arguments)]
        if [a.type for a in declared.arguments] == [x.type for x in given]:
            promised[: len(given)] = [a.attributes for a in declared.arguments]
        if declared.result is call.type:
            returned = declared.prefix
    return _by_the_abi(p, call, promised, returned)


def _by_the_abi(
    p: Site, call: Call, promised: Sequence[Attributes], returned: Attributes
) -> Lowered | None:
    b, boundary = p.b, p.shared.boundary
    if reason := _why_tied_to_the_frame(p, call, returned):
        p.context.report("error", reason, p.function, call, "make it an ordinary call")
    fixed = len(call.signature.parameters if call.signature else call.arguments)
    operands, changes, bundles = [p.operand(call.callee)], [], []
    for at, argument in enumerate(call.arguments):
        ty, value, own = argument.type, p.lowered(argument), call.argument_attributes[at]
        if at >= fixed and not p.target.is_legal(ty):
            reason = f"the callee reads the variadic {ty} argument at that width"
            p.context.refuse(p.function, call, UnsupportedError(reason, _HINT))
            p.retain(ty)
            operands.append(to_original(b, value))
            changes.append(Change(ty, ty))
        else:
            operands.append(boundary.send(b, value, own + promised[at]))
            changes.append(boundary.change(ty, own))
    for tag, values in call.bundle_operands():
        parts = [part for value in values for part in _bundled(p, call, value)]
        operands += parts
        bundles.append(Bundle(tag, len(parts)))
    operands += [x for x in call.operands if isinstance(x, Block)]
    result = boundary.change(call.type, call.prefix)
    new = retype_call(p.context.module, call, operands, result, changes)
    new.argument_attributes = list(map(p.shared.storage.attributes, new.argument_attributes))
    new.bundles = bundles
    b.append(new)
    if call.type is VOID:
        return None
    if call.tail == "musttail " and not p.target.is_legal(call.type):
        p.forwarded[b.block] = new  # nothing may come before the `ret`, which is its only use
        return p.lowered(Undefined(call.type))
    return p.after(new, lambda: boundary.receive(b, new, call.type, call.prefix + returned))


def _why_tied_to_the_frame(p: Site, call: Call, returned: Attributes) -> str | None:
    """The calls around which no code may be put."""
    if call.tail == "musttail " and p.target.is_dense(call.type):
        needed = extension(p.signature.prefix)
        if needed not in (None, extension(call.prefix + returned)):
            return f"the result of this musttail call would need a {needed} after it"
    for name, _, ty in (attribute for listed in call.argument_attributes for attribute in listed):
        if name == "preallocated" and ty and not p.target.is_legal_in_memory(ty):
            return f"a preallocated argument of type {ty} is not supported"
    return None


def _bundled(p: Site, call: Call, value: Value) -> Sequence[Value]:
    """A bundle lists a value's parts; `llvm.assume` reads each as one unsigned number."""
    lowered = p.lowered(value)
    if not p.target.is_dense(value.type):
        return lowered.parts
    parts = bits.zero_extended(p.b, to_bits(p.b, lowered)).parts
    return parts[:1] if call.intrinsic == "assume" else parts


def at_fixed_widths(p: Site, call: Call, callee: str) -> Lowered | None:
    """With 64-bit pointers, sizes and work-item numbers stay `i64` on any device."""
    illegal = illegal_types(p, call)
    if not all(map(p.is_size, illegal)):
        raise UnsupportedError(
            f"the width of {illegal[0]} is part of the meaning of {callee}", _HINT
        )
    return p.keep_between_casts(call)
