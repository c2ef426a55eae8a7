"""Calls to builtins that lowerings make."""

from __future__ import annotations

from legalize.ir.instructions import (
    Call,
)
from legalize.ir.types import (
    DOUBLE,
    FLOAT,
    HALF,
    I32,
    I64,
    Type,
    VectorType,
)
from legalize.ir.values import (
    Value,
)

from .table import DeviceBuilder

_CODES = {HALF: "Dh", FLOAT: "f", DOUBLE: "d", I32: "j", I64: "m"}


def _code(ty: Type) -> str:
    return f"Dv{ty.count}_{_CODES[ty.element]}" if isinstance(ty, VectorType) else _CODES[ty]


def call_builtin(b: DeviceBuilder, name: str, codes: str, result: Type, *arguments: Value) -> Call:
    module = b.device.context.module
    types = [x.type for x in arguments]
    callee = module.declare(f"_Z{len(name)}{name}{codes}", result, types, "spir_func", "nounwind")
    return b.call(callee, *arguments)


def call_math(b: DeviceBuilder, name: str, x: Value) -> Value:
    return call_builtin(b, name, _code(x.type), x.type, x)
