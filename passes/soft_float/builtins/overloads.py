"""Calls another overload of a builtin."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize.ir.instructions import Call
from legalize.ir.mangling import CType, c_type, has_c_type, pointer_to
from legalize.ir.types import PTR, PointerType, TargetType, Type
from legalize.ir.values import Symbol, Value

from ...lowering.promises import Change
from ...lowering.signatures import retype_call
from ..site import Site


def source_types(operands: Sequence[Value], pointee: Callable[[], Type]) -> list[CType]:
    """For a `__spirv_` function whose own name is a template's, or is not mangled. Its instruction
    depends on no sign, and on no class's name."""

    def source_type(ty: Type) -> CType:
        if isinstance(ty, PointerType):
            return pointer_to(c_type(pointee()), ty.space)
        if has_c_type(ty):
            return c_type(ty)
        return CType("named", "ocl_event" if isinstance(ty, TargetType) else "composite")

    return [source_type(x.type) for x in operands]


def call_overload(p: Site, call: Call, symbol: str, arguments: Sequence[Value]) -> Value:
    module, result = p.context.module, p.storage.change(call.type)
    types = [x.type for x in arguments]
    changes = [Change(old.type, new) for old, new in zip(call.arguments, types, strict=True)]
    callee = module.declare(symbol, result.new, types, "spir_func", "convergent nounwind")
    bundles = map(p.operand, call.operands[1 + len(arguments) :])
    operands = [Symbol(PTR, "@" + callee.name), *arguments, *bundles]
    return p.b.append(retype_call(module, call, operands, result, changes))
