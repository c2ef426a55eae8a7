"""Compares a global variable. Functions are checked on any contents, and miss its initializer."""

from __future__ import annotations

import re

from ...ir.symbols import Global
from ..engines.differences import is_wrong
from ..engines.inputs import RandomWorld
from ..engines.verdicts import Verdict
from ..semantics.machine import Machine
from ..semantics.memory import ELSEWHERE, alignment_of, is_constant
from ..semantics.spelling import DECORATED_PROMISE, Spelling
from ..semantics.terms import UnmodelledError

_MAX_SHOWN = 8


def is_exported(variable: Global) -> bool:
    """Or acted on by the linker, as the list of constructors is."""
    is_local = re.match("(private|internal|available_externally) ", variable.definition.prefix)
    return not is_local and variable.name not in ("llvm.used", "llvm.compiler.used")


def _traits(side: Spelling, variable: Global) -> dict[str, object]:
    definition, layout = variable.definition, side.module.layout
    traits: dict[str, object] = {
        "being defined": definition.value is not None,
        "being thread-local": "thread_local" in definition.prefix,
        "being exported": is_exported(variable),
    }
    if not definition.is_alias:
        traits["size"] = layout.alloc_size(definition.type)
    elif definition.value:
        (target,) = Machine(side, side.module, RandomWorld(0)).value(definition.value)
        traits["target"] = f"{target.base}+{target.bits.value}"
    return traits


def _qualifiers(side: Spelling, variable: Global) -> list[str]:
    """Linkage, address space, section and the like."""
    definition = variable.definition
    suffix = re.sub(r", (align \d+|![-\w.]+ !\d+)", "", definition.suffix.replace(" ,", ","))
    return [definition.prefix.replace("available_externally", "internal"), side.spelt(suffix)]


def _is_qualified_alike(old: Global, new: Global, before: Spelling, after: Spelling) -> bool:
    had, has = set(before.attachments(old.text)), set(after.attachments(new.text))
    is_kept = has <= had and all(kind == DECORATED_PROMISE for kind, _ in had - has)
    return is_kept and _qualifiers(before, old) == _qualifiers(after, new)


def compare(old: Global, before: Spelling, after: Spelling) -> Verdict | None:
    """None if it is as it was. Raises `UnmodelledError`."""
    new, value = after.module.variable(old.name), old.definition.value
    if not new:
        missing = Verdict("unknown", reason="the second module does not define it")
        return missing if is_exported(old) and value else None
    was, now = _traits(before, old), _traits(after, new)
    results = [(x, str(was[x]), str(now.get(x)), True) for x in was if was[x] != now.get(x)]
    if "size" in was and "size" in now:
        had, has = alignment_of(before.module, old), alignment_of(after.module, new)
        # A definition provides its alignment, and a declaration counts on it.
        if has < had if value else has > had:
            results.append(("alignment", str(had), str(has), True))
        if value and not results:
            results = _changed_bytes(old, new, before, after)
    # Of a local constant, only the functions that pass it on could tell.
    if results and (is_exported(old) or not is_constant(old)):
        return Verdict("wrong", reason="this variable has changed", results=results[:_MAX_SHOWN])
    if results or not _is_qualified_alike(old, new, before, after):
        return Verdict("unknown", reason="this variable has changed")
    return None


def _changed_bytes(
    old: Global, new: Global, before: Spelling, after: Spelling
) -> list[tuple[str, str, str, bool]]:
    world, size = RandomWorld(0), before.module.layout.alloc_size(old.definition.type)
    first = Machine(before, before.module, world).initial_bytes(old)
    second = Machine(after, before.module, world).initial_bytes(new)
    pairs = ((at, first(at), second(at)) for at in range(size))
    changed = [(at, x, y) for at, x, y in pairs if is_wrong(world.a, x.lane, y.lane)]
    for _, x, _ in changed:
        if (
            x.pointer
            and x.pointer.base != ELSEWHERE
            and str(x.pointer.base)[1:] not in after.entities
        ):
            raise UnmodelledError(f"it points to {x.pointer.base}, which may have been renamed")
    return [
        (f"@{old.name}+{at}", hex(x.bits.value), "poison" if y.poison else hex(y.bits.value), True)
        for at, x, y in changed
    ]
