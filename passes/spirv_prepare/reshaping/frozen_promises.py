"""The back end drops `freeze` but passes `nsw`, `nuw`, `nnan` and `ninf` on, so the device's
optimizer would see poison that the program had stopped."""

from __future__ import annotations

from collections.abc import Iterable

from legalize.ir.instructions import (
    PURE_OPCODES,
    Call,
    Instruction,
)
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import FloatType
from legalize.ir.values import (
    Argument,
    Symbol,
    Value,
)

from .float_freedoms import drop_flags

_WRAPPING = ("add", "sub", "mul", "shl")


def _sources(freezes: Iterable[Instruction]) -> list[Value]:
    """All that flows into them within their function."""
    found: list[Value] = list(freezes)
    seen = set(found)
    for value in found:  # which grows
        if isinstance(value, Instruction) and _passes_poison_on(value):
            new = [operand for operand in value.inputs if operand not in seen]
            seen.update(new)
            found += new
    return found


def _passes_poison_on(i: Instruction) -> bool:
    return i.opcode in PURE_OPCODES or isinstance(i, Call)


def _comes_from_elsewhere(module: Module, function: Function, value: Value) -> bool:
    """Whether inlining or forwarding a store could show it to be another function's arithmetic."""
    if isinstance(value, Call):
        callee = module.function(value.callee.name) if isinstance(value.callee, Symbol) else None
        return not value.intrinsic and not (callee and callee.is_declaration)
    if isinstance(value, Argument):
        return not (function.is_kernel or value.defined)
    return isinstance(value, Instruction) and not (_passes_poison_on(value) or value.defined)


def _let_wrap(function: Function, values: Iterable[Value]) -> None:
    for i in values:
        if isinstance(i, Instruction) and i.opcode in _WRAPPING and {"nsw", "nuw"} & set(i.flags):
            i.flags, function.changed = (), True


def _allow_any_float(function: Function, values: Iterable[Value]) -> None:
    for i in values:
        if isinstance(i, Instruction) and isinstance(i.type.scalar, FloatType):
            drop_flags(function, i, "nnan", "ninf")


def drop_promises_of_what_is_frozen(module: Module) -> None:
    """A freeze of ours only keeps lanes apart, so just its own function's flags matter."""
    outside: list[Value] = []
    for function in module.functions:
        freezes = [i for i in function.instructions() if i.opcode == "freeze"]
        sources = _sources(freezes)
        _let_wrap(function, sources)
        _allow_any_float(function, sources)
        sources = _sources(i for i in freezes if i.source)
        outside += [value for value in sources if _comes_from_elsewhere(module, function, value)]
    has_floats = any(isinstance(value.type.scalar, FloatType) for value in outside)
    for function in module.functions if outside else ():
        _let_wrap(function, function.instructions())
        if has_floats:
            _allow_any_float(function, function.instructions())
