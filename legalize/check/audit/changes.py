"""Whether anything that a function needs differs between two modules, from text alone."""

from __future__ import annotations

from ...ir.module import Module
from ..semantics.float_modes import execution_modes
from ..semantics.spelling import Spelling


def has_same_target(before: Module, after: Module) -> bool:
    return (before.triple, before.layout_text) == (after.triple, after.layout_text)


def is_unchanged(name: str, before: Spelling, after: Spelling) -> bool:
    has_same_modes = execution_modes(before, name) == execution_modes(after, name)
    return (
        has_same_modes
        and has_same_target(before.module, after.module)
        and all(
            entity.name in after.entities and before.of(entity.name) == after.of(entity.name)
            for entity in before.needed_by(name)
        )
    )
