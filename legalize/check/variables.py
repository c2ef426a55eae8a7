"""Compares a global variable. Functions are checked on any contents, and miss its initializer."""

from __future__ import annotations

import re

from ..ir.module import Module
from ..ir.symbols import Global
from .differences import is_wrong
from .machine import Machine
from .memory import alignment_of, is_constant
from .verdicts import Verdict
from .world import RandomWorld

_MAX_SHOWN = 8


def _is_exported(variable: Global) -> bool:
    is_local = re.match("(private|internal|available_externally) ", variable.definition.prefix)
    return not is_local and not variable.name.startswith("llvm.")


def _traits(module: Module, variable: Global) -> dict[str, object]:
    definition = variable.definition
    if definition.is_alias:
        return {"target": definition.value and definition.value.ref}
    return {
        "size": module.layout.alloc_size(definition.type),
        "being defined": definition.value is not None,
        "being thread-local": "thread_local" in definition.prefix,
    }


def compare(old: Global, before: Module, after: Module) -> Verdict | None:
    """None if it is as it was. Raises `UnmodelledError`."""
    new, is_exported = after.variable(old.name), _is_exported(old)
    if not new:
        is_owed = is_exported and old.definition.value
        return (
            Verdict("unknown", reason="the second module does not define it") if is_owed else None
        )
    # What a local constant holds shows in the functions that read it, unless they pass it on.
    is_visible = is_exported or not is_constant(old)
    was, now = _traits(before, old), _traits(after, new)
    results = [
        (trait, str(was[trait]), str(now.get(trait)), True)
        for trait in was
        if was[trait] != now.get(trait)
    ]
    if is_exported and "size" in was and "size" in now:
        alignments = alignment_of(before, old), alignment_of(after, new)
        if old.definition.value and alignments[1] < alignments[0]:
            results.append(("alignment", str(alignments[0]), str(alignments[1]), True))
        if not _is_exported(new) or is_constant(new) > is_constant(old):
            results.append(("linkage", old.definition.prefix, new.definition.prefix, True))
    if not results and old.definition.value and "size" in was:
        results = _changed_bytes(old, new, before, after)
    if not results:
        return None
    if not is_visible:
        return Verdict("unknown", reason="this constant has changed")
    return Verdict("wrong", reason="this variable has changed", results=results[:_MAX_SHOWN])


def _changed_bytes(
    old: Global, new: Global, before: Module, after: Module
) -> list[tuple[str, str, str, bool]]:
    world = RandomWorld(0)
    first = Machine(before, before, world).initial_bytes(old)
    second = Machine(after, before, world).initial_bytes(new)
    pairs = (
        (at, first(at), second(at)) for at in range(before.layout.alloc_size(old.definition.type))
    )
    return [
        (f"@{old.name}+{at}", hex(x.bits.value), "poison" if y.poison else hex(y.bits.value), True)
        for at, x, y in pairs
        if is_wrong(world.a, x.lane, y.lane)
    ]
