"""`printf`, which a device without `double` gives a `float`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from legalize.ir.instructions import Call, definition
from legalize.ir.mangling import mangle
from legalize.ir.symbols import Global
from legalize.ir.types import FLOAT, I8, VectorType, array_type, shaped_like
from legalize.ir.values import Constant, Symbol, Value, elements_of
from legalize.support.diagnostics import UnsupportedError

from ...lowering.float_core.conversions import convert
from ...lowering.promises import Change
from ...lowering.signatures import retype_call
from ..site import Site
from .overloads import call_overload, source_types

PRINTF = "(__spirv_ocl_)?printf"
#: A vector's specifier states the size of its lanes.
_VECTOR = re.compile(rb"%%|(%[-+ #0]*\d*(?:\.\d*)?v\d+)([hl])([aAeEfFgG])")
_LENGTHS = {"half": b"h", "double": b"l"}
_CASTS = ("getelementptr", "addrspacecast")


def _formats(pointer: Value, seen: set[Value]) -> Iterator[Value]:
    """What `pointer` may be. An optimizer merges calls that differ only in their formats."""
    if pointer in seen:
        return
    seen.add(pointer)
    i = definition(pointer)
    if i and i.opcode in ("phi", "select"):
        for choice in i.operands[i.opcode == "select" :]:
            yield from _formats(choice, seen)
    elif i and i.opcode in _CASTS and not any(x.ones for x in i.operands[1:]):
        yield from _formats(i.operands[0], seen)
    else:
        yield pointer


def _respell_vectors(p: Site, pointer: Value) -> None:
    """In place: any other `printf` with this format has softened arguments too."""
    variable = p.context.module.variable(pointer.name) if isinstance(pointer, Symbol) else None
    held = variable.definition.value if variable else None
    if not variable or not held or not held.ref.startswith('c"') or not _is_a_literal(variable):
        hint = "write the format as a string literal, or print each lane"
        raise UnsupportedError(
            "the format for a softened vector must be changed, and cannot be", hint
        )
    softened = {code for name, code in _LENGTHS.items() if name not in p.context.profile.floats}
    text = _VECTOR.sub(
        lambda found: found[1] + b"hl" + found[3] if found[2] in softened else found[0],
        bytes(byte.ones for byte in elements_of(held) or ()),
    )
    escaped = "".join(f"\\{byte:02X}" for byte in text)
    variable.definition.type, variable.changed = array_type(len(text), I8), True
    variable.definition.value = Constant(variable.definition.type, f'c"{escaped}"')


def _is_a_literal(variable: Global) -> bool:
    return {"unnamed_addr", "constant"} <= set(variable.definition.prefix.split())


def print_through_float(p: Site, call: Call, name: re.Match[str]) -> Value:
    soft = [x for x in call.arguments if p.shared.is_soft(x.type)]
    if any(isinstance(x.type, VectorType) for x in soft):
        for pointer in _formats(call.arguments[0], set()):
            _respell_vectors(p, pointer)
    operands = [
        p.lanewise(lambda b, lane: convert(b, lane, FLOAT), [x], shaped_like(x.type, FLOAT))
        if x in soft
        else p.operand(x)
        for x in call.operands
    ]
    message = f"printf prints a softened {soft[0].type.scalar} through float"
    p.context.report("warning", message, p.function, call, "print its bits to see all of it")
    arguments = operands[1 : 1 + len(call.arguments)]
    if not call.signature or any(map(p.shared.is_soft, call.signature.members)):
        # SYCL has an overload for each list of types.
        symbol = mangle("__spirv_ocl_printf", source_types(arguments, lambda: I8))
        return call_overload(p, call, symbol, arguments)
    changes = [
        Change(old.type, new.type) for old, new in zip(call.arguments, arguments, strict=True)
    ]
    return p.b.append(
        retype_call(p.context.module, call, operands, Change(call.type, call.type), changes)
    )
