"""What a binary still imports. A driver supplies its builtins, and nothing else."""

from __future__ import annotations

from collections.abc import Sequence

from ..framework.pass_manager import Context
from ..ir.mangling import source_name
from ..ir.module import Module
from ..ir.symbols import Entity, Function
from ..ir.values import unquoted
from ..support.diagnostics import Severity
from ..target import spirv_spellings
from ..target.opencl import is_supplied_by_device
from .options import Options

#: The SYCL runtime links these to a program, and no driver has them.
_SYCL_LIBRARY = "__devicelib_"
_INLINE = "if it is `inline`, compile with -fgnu89-inline"


def report_imports(context: Context, symbols: Sequence[str], options: Options) -> None:
    """Nothing can be linked to a GPU's binary, so there they are errors."""
    module, is_final = context.module, options.makes_native
    if options.is_in_a_build:  # of a SYCL program, whose runtime has that library
        symbols = [symbol for symbol in symbols if not symbol.startswith(_SYCL_LIBRARY)]
    by_symbol: dict[str, Entity] = {
        unquoted(entity.name).decode("latin-1"): entity
        for entity in (*module.functions, *module.globals)
    }
    imported = [by_symbol[symbol] for symbol in symbols]
    callers, held = module.callers_of(imported), module.in_initializers(imported)
    used = [entity for entity in imported if callers[entity] or entity in held]
    unwritten = [e for e in used if source_name(e.name).startswith(spirv_spellings.PREFIX)]
    undefined = [e for e in used if e not in unwritten and not _is_in_a_driver(module, e)]
    refusal: Severity = "warning" if context.profile.keeps_unsupported else "error"
    for entity in unwritten:
        message = f"@{entity.name} is no SPIR-V instruction or builtin that can be written"
        hint = "check its name and types, or give the IR to the Khronos translator"
        _report(context, refusal, message, entity, hint)
    if undefined:
        listed = ", ".join("@" + entity.name for entity in undefined)
        verb, them = ("are", "them") if undefined[1:] else ("is", "it")
        message = f"{listed} {verb} not defined, and no driver supplies {them}"
        if is_final:
            hint = f"link the IR that defines {them} first, or write SPIR-V and link that at run"
            hint += f" time; {_INLINE}"
        else:
            hint = f"link a module that defines {them}; {_INLINE}"
        _report(context, refusal if is_final else "warning", message, undefined[0], hint)


def _is_in_a_driver(module: Module, entity: Entity) -> bool:
    is_builtin = isinstance(entity, Function) and is_supplied_by_device(module, entity)
    return is_builtin and not source_name(entity.name).startswith(_SYCL_LIBRARY)


def _report(context: Context, severity: Severity, message: str, entity: Entity, hint: str) -> None:
    """At the first use of `entity`."""
    uses = (
        (function, i)
        for function in context.module.callers(entity)
        for i in function.instructions()
        if any(operand.ref == "@" + entity.name for operand in i.operands)
    )
    function, use = next(uses, (None, None))
    context.report(severity, message, function, use, hint)
