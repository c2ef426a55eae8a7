"""Passes, the context they run in, and finding them by name."""

from __future__ import annotations

import importlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .diagnostics import Diagnostic, InputError, Severity, UnsupportedError, UsageError
from .ir.instructions import Instruction
from .ir.layout import UnsizedTypeError
from .ir.module import Module
from .ir.parser import LimitError
from .ir.symbols import Entity
from .ir.types import Type
from .scan import Scanner
from .target import Target

_BUILT_IN = {
    "type-legalizer": "type_legalizer:TypeLegalizer",
    "spirv-prepare": "spirv_prepare:SpirvPrepare",
    "expand-intrinsics": "expand_intrinsics:ExpandIntrinsics",
    "drop-freeze": "drop_freeze:DropFreeze",
}


class Context:
    """One run over one module: the options that passes share, and what they have to report."""

    def __init__(self, module: Module, target: Target, keep_unsupported: bool = False) -> None:
        self.module = module
        self.target = target
        self.keep_unsupported = keep_unsupported
        #: Whether the module goes straight to the SPIR-V back end, past any optimizer.
        self.is_final = False
        self.scanner = Scanner(target)
        self.diagnostics: list[Diagnostic] = []
        #: The illegal types that were left on purpose, by function.
        self.retained: dict[str, set[str]] = {}

    def report(
        self,
        severity: Severity,
        message: str,
        entity: Entity | None = None,
        instruction: Instruction | None = None,
        hint: str | None = None,
    ) -> None:
        symbol = "@" + entity.name if entity else None
        quote = origin = None
        if instruction:
            quote = instruction.source.strip()
            origin = self.module.metadata.position(instruction.attachment("dbg"))
        self.diagnostics.append(Diagnostic(message, severity, symbol, quote, origin, hint))

    def retain(self, entity: Entity | None, ty: Type) -> None:
        """Tell the final scan that `ty` stays on purpose, in `entity` or in metadata."""
        allowed = self.retained.setdefault(entity.name if entity else "", set())
        if ty.text not in allowed:
            allowed.update([ty.text, *self.scanner.illegal_types(ty.text)])
            for member in ty.members:
                self.retain(entity, member)

    @contextmanager
    def refusals(self, entity: Entity | None = None) -> Iterator[None]:
        """Report what cannot be done as an error, and let the pass look for more."""
        try:
            yield
        except UnsupportedError as refusal:
            self.report("error", refusal.reason, entity, refusal.instruction, refusal.hint)
        except LimitError as limit:
            self.report("error", str(limit), entity)
        except UnsizedTypeError as unsized:
            self.report("error", f"the size of {unsized} is not known", entity)


class Pass(ABC):
    """Changes a module in place, and sets `changed` on each function or global that it alters."""

    #: Whether the final scan must find no illegal type once this pass has run.
    legalizes = False

    @abstractmethod
    def run(self, module: Module, context: Context) -> None: ...


def find_pass(name: str) -> Pass:
    if name not in _BUILT_IN:
        hint = "the passes are " + ", ".join(_BUILT_IN)
        raise UsageError(Diagnostic(f"unknown pass {name!r}", hint=hint))
    package, _, class_name = _BUILT_IN[name].partition(":")
    found: Pass = getattr(importlib.import_module(f"legalize.passes.{package}"), class_name)()
    return found


def run_passes(passes: Iterable[Pass], context: Context) -> None:
    """Raises `InputError` after the first pass that reports an error."""
    for current in passes:
        with context.refusals():
            current.run(context.module, context)
        if any(diagnostic.severity == "error" for diagnostic in context.diagnostics):
            raise InputError(*context.diagnostics)
