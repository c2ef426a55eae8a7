"""Users' functions, which the back end must not take for builtins."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from legalize.framework.pass_manager import Context
from legalize.ir.instructions import ConstantExpression
from legalize.ir.mangling import source_name
from legalize.ir.module import Module, symbols_in, with_symbols_renamed
from legalize.ir.symbols import Function
from legalize.ir.values import Constant, ConstantAggregate, Symbol, Value, has_attribute
from legalize.target.builtins import has_reserved_prefix
from legalize.target.opencl import OVERLOADS, UNTESTED, catalogue_entry
from legalize.target.spirv_spellings import spelling_of


def remove_unused_builtins(module: Module) -> None:
    declared = [
        f
        for f in module.functions
        if f.is_declaration and (catalogue_entry(module, f) or spelling_of(f.name).instruction)
    ]
    if declared:
        described = set(symbols_in(module.metadata.format()))
        module.remove_functions(f for f in module.unreferenced(declared) if f.name not in described)


def _is_local(function: Function) -> bool:
    return any(has_attribute(function.signature.prefix, kind) for kind in ("internal", "private"))


def _misleads(function: Function) -> bool:
    """In places the back end matches a definition against builtins, and it dies on some names that
    it cannot demangle."""
    name = source_name(function.name)
    is_known = name in OVERLOADS or name in UNTESTED or has_reserved_prefix(name)
    return is_known or re.match(r'"?_Z(?!\d|N)|"_Z\d|"?_ZN12_GLOBAL__N_', function.name) is not None


def _prefixed(spelling: str, prefix: str) -> str:
    return f'"{prefix}{spelling[1:]}' if spelling[0] == '"' else prefix + spelling


def rename_misleading_functions(context: Context) -> None:
    """The back end takes some of the user's names for builtins. This serves `llc`, as far as no
    other module can tell; our own writer hides every name."""
    module = context.module
    renamed = {
        f.name: module.unused_name(_prefixed(f.name, "local."))
        for f in module.functions
        if _is_local(f) and not f.is_kernel and _misleads(f)
    }
    if renamed:
        _rename(context, renamed)


def _rename(context: Context, renamed: dict[str, str]) -> None:
    in_text = partial(with_symbols_renamed, names=renamed)
    context.original_names |= {new: old for old, new in renamed.items()}
    module = context.module
    for variable in module.globals:
        if "@" in (before := variable.format())[1:] and in_text(before) != before:
            definition, variable.changed = variable.definition, True
            definition.value = definition.value and _in_value(definition.value, in_text)
    for function in module.functions:
        for i in function.instructions():
            for at, operand in enumerate(i.operands):
                if (new := _in_value(operand, in_text)) is not operand:
                    i.operands[at], function.changed = new, True
    for ref in re.findall(r"^(!\d+) = .*@", module.metadata.format(), re.M):
        module.metadata.replace_constants(ref, lambda value: _in_value(value, in_text))
    functions = list(module.functions)
    moved = {at: function for at, function in enumerate(functions) if function.name in renamed}
    module.remove_functions(moved.values())
    for at, function in moved.items():
        old, signature = function.name, function.signature
        # A bare `comdat` means the one with the function's own name.
        if bare := re.search(r" comdat(?= |$)", signature.suffix):
            before, after = signature.suffix[: bare.end()], signature.suffix[bare.end() :]
            signature.suffix = f"{before}(${old}){after}"
        functions[at] = module.add_function(renamed[old], signature, function.blocks)
        if old in context.retained:
            context.retained[renamed[old]] = context.retained[old]
    module.functions = functions


def _in_value(value: Value, in_text: Callable[[str], str]) -> Value:
    if not isinstance(value, Constant) or "@" not in value.ref or in_text(value.ref) == value.ref:
        return value
    if isinstance(value, ConstantAggregate):
        return ConstantAggregate(value.type, (_in_value(x, in_text) for x in value.elements))
    if isinstance(value, ConstantExpression):
        inner = value.instruction
        operands = [_in_value(x, in_text) for x in inner.operands]
        return ConstantExpression(inner.remade(inner.type, operands))
    return (Symbol if isinstance(value, Symbol) else Constant)(value.type, in_text(value.ref))
