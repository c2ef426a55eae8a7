"""Finds what the second module says that running a function would not show.

It may drop a promise. One that it adds must be modelled, and all else must stay.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...ir.instructions import FAST_MATH_FLAGS, Call
from ...ir.symbols import Function, Global
from ...ir.types import IntType
from ...ir.values import has_attribute
from ..semantics.builtins import is_known_by_name
from ..semantics.float_modes import execution_modes
from ..semantics.promises import OF_EFFECTS, OF_RETURNING, OF_VALUES, is_pure
from ..semantics.spelling import DECORATED_PROMISE, Spelling
from ..semantics.statements import EXTENSIONS, Statement, in_the_code, on_the_signature
from .changes import has_same_target

_MODELLED = OF_VALUES | OF_EFFECTS | OF_RETURNING
#: The other attributes that only promise.
_PROMISES = _MODELLED.union(
    "noalias captures nofree nosync nounwind willreturn mustprogress norecurse nocallback "
    "speculatable writable initializes dead_on_unwind dead_on_return allocsize allocalign "
    'nocreateundeforpoison immarg noext "vector-function-abi-variant"'.split(),
    [DECORATED_PROMISE],
)
_OF_A_HELPER = EXTENSIONS.union(["internal", "private", "convention", "convergent"])


class Finding(NamedTuple):
    reason: str
    #: Whether a proof covers it. A test does not, since it tries few sizes and alignments.
    is_modelled: bool = False


def _follows_from_the_abi(stated: Statement, old: Function, new: Function) -> bool:
    at = stated.argument
    was, now = (
        f.signature.result if at is None else f.signature.arguments[at].type for f in (old, new)
    )
    if stated.name in EXTENSIONS:
        return not isinstance(now, IntType) or (
            new.is_kernel
            and was is not now
            and has_attribute(old.signature.arguments[at or 0].attributes, stated.name)
        )
    if stated.name in ("internal", "available_externally"):
        return has_attribute(old.signature.prefix, "available_externally")
    return stated.name == "byval" and new.is_kernel and was.text != now.text


class _Audit:
    def __init__(self, name: str, before: Spelling, after: Spelling) -> None:
        self._before, self._after = before, after
        self._inherited = {x for f in _functions(before, name) for x in in_the_code(before, f)}
        self._inherited_anywhere = {x.text for x in self._inherited}

    def of_function(self, new: Function) -> Iterator[Finding]:
        old = self._before.module.function(new.name)
        if old and len(old.signature.arguments) != len(new.signature.arguments):
            yield Finding(f"the number of arguments of @{new.name} differs")
            return
        yield from self._of_changed(old, new) if old else self._of_added(new)
        for stated in sorted(in_the_code(self._after, new), key=str):
            if stated.name != "convergent" and not self._is_inherited(stated):
                yield Finding(f"@{new.name} has gained {stated}", stated.name in ("nnan", "ninf"))

    def _of_changed(self, old: Function, new: Function) -> Iterator[Finding]:
        if old.is_declaration != new.is_declaration:
            yield Finding(f"only one module defines @{new.name}")
        had, has = on_the_signature(self._before, old), on_the_signature(self._after, new)
        for stated in sorted(has - had, key=str):
            if stated.name != "convergent" and not _follows_from_the_abi(stated, old, new):
                yield Finding(f"@{new.name} has gained {stated}", self._is_modelled(stated, new))
        for stated in sorted(had - has, key=str):
            if stated.name not in _PROMISES and not _follows_from_the_abi(stated, old, new):
                yield Finding(f"@{new.name} has lost {stated}")

    def _of_added(self, new: Function) -> Iterator[Finding]:
        if new.is_declaration:
            if not is_known_by_name(self._after.module, new):
                yield Finding(f"only the second module imports @{new.name}")
            return
        for stated in sorted(on_the_signature(self._after, new), key=str):
            is_evident = stated.name == "nounwind" and not self._calls_out(new)
            if not (stated.name in _OF_A_HELPER or is_evident or self._is_modelled(stated, new)):
                yield Finding(f"the new function @{new.name} has {stated}")

    def _is_modelled(self, stated: Statement, function: Function) -> bool:
        """Effects are followed only through plain accesses."""
        if function.is_declaration or stated.name not in _MODELLED:
            return False
        code = (i for f in _functions(self._after, function.name) for i in f.instructions())
        is_ordered = (i.is_atomic or i.opcode == "fence" or "volatile" in i.flags for i in code)
        return stated.name not in OF_EFFECTS or not (self._calls_out(function) or any(is_ordered))

    def _calls_out(self, function: Function) -> bool:
        module, needed = self._after.module, _functions(self._after, function.name)
        imports = (
            module.attribute_groups.of(f.signature.suffix) for f in needed if f.is_declaration
        )
        return not all(map(is_pure, imports)) or any(
            isinstance(i, Call) and not i.callee_name for f in needed for i in f.instructions()
        )

    def _is_inherited(self, stated: Statement) -> bool:
        """An instruction, or a call to a function that is new, may stand for any other."""
        is_free = (
            stated.name in FAST_MATH_FLAGS
            or stated.name[0] == "!"
            or stated.callee[1:] not in self._before.entities
        )
        return stated in self._inherited or (is_free and stated.text in self._inherited_anywhere)


def _functions(side: Spelling, name: str) -> list[Function]:
    needed = side.needed_by(name)
    return [f for f in needed if isinstance(f, Function) and not f.name.startswith("llvm.")]


def findings(name: str, before: Spelling, after: Spelling) -> Iterator[Finding]:
    """For a function and all that it calls."""
    if not has_same_target(before.module, after.module):
        yield Finding("the triple or the data layout has changed")
    had, has = (set[object]().union(*execution_modes(side, name)) for side in (before, after))
    if has - had:
        yield Finding("it has gained a floating-point execution mode")
    audit = _Audit(name, before, after)
    for function in _functions(after, name):
        yield from audit.of_function(function)
    for variable in after.needed_by(name):
        if isinstance(variable, Global) and variable.name not in before.entities:
            definition = variable.definition
            if not (definition.prefix.endswith("constant") and definition.value):
                yield Finding(f"only the second module has the variable @{variable.name}")
