"""`--entry`: keeps only the named functions, and what they need."""

from __future__ import annotations

from collections.abc import Sequence

from ..ir.mangling import source_name
from ..ir.metadata import Metadata
from ..ir.module import Module, symbols_in
from ..ir.symbols import Function
from ..ir.values import unquoted
from ..support.diagnostics import Diagnostic, InputError, nearest


def _spellings(function: Function) -> tuple[str, str]:
    name = unquoted(function.name).decode(errors="surrogateescape")
    return name, source_name(name)


def _named(module: Module, name: str) -> list[Function]:
    defined = [f for f in module.functions if not f.is_declaration]
    if found := [f for f in defined if name in _spellings(f)]:
        return found
    known = [spelling for f in defined for spelling in _spellings(f)]
    hint = nearest(name, known, "give a function's name as it is in the IR")
    raise InputError(Diagnostic(f"no function called {name!r} is defined", hint=hint))


def keep_only(module: Module, names: Sequence[str]) -> None:
    """Raises `InputError`."""
    entities = {entity.name: entity for entity in module.entities}
    pending = [function.name for name in names for function in _named(module, name)]
    # What these list runs without being called.
    pending += [name for name in ("llvm.global_ctors", "llvm.global_dtors") if name in entities]
    needed = set()
    while pending:
        if (name := pending.pop()) not in needed:
            needed.add(name)
            pending += symbols_in(entities[name].format())
    module.remove_functions([f for f in module.functions if f.name not in needed])
    for variable in [g for g in module.globals if g.name not in needed]:
        module.remove_variable(variable)
    _forget_the_rest(module.metadata, needed)


def _forget_the_rest(metadata: Metadata, needed: set[str]) -> None:
    def is_needed(text: str) -> bool:
        return needed.issuperset(symbols_in(text))

    stale = {ref for ref in metadata.nodes_with_symbols() if not is_needed(metadata.body(ref))}
    for ref in stale:
        metadata.replace_constants(ref, lambda value: value if is_needed(value.ref) else None)
    for name in metadata.names():  # such as the execution modes, or a list of kernels
        if not stale.isdisjoint(listed := metadata.named(name)):
            metadata.set_named(name, [ref for ref in listed if ref not in stale])
