"""From a user's text or bitcode to our IR."""

from __future__ import annotations

import sys
from typing import NamedTuple

from ..ir.module import Module
from ..ir.parser import MAX_NESTING
from ..support.diagnostics import Diagnostic, InputError
from . import llvm
from .source import prepare, with_layout

_FRAMES_PER_LEVEL = 12


class Input(NamedTuple):
    """A module as LLVM holds it, as LLVM prints it, and as our IR."""

    parsed: llvm.ParsedModule
    text: str
    module: Module
    warnings: list[Diagnostic]

    def canonical_text(self) -> str:
        """The module as passes see it."""
        if not self.module.changed:
            return self.module.text
        return llvm.ParsedModule(self.module.format()).text()


def load(source: str | bytes, default_triple: str = "") -> Input:
    """Raises `InputError`."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), MAX_NESTING * _FRAMES_PER_LEVEL))
    source = prepare(source)
    parsed, text, warnings = _parse(source)
    if isinstance(source, bytes):
        source = text
        prepare(source)
    module = Module(text)
    if not module.layout_text and (layout := llvm.default_layout(module.triple or default_triple)):
        # As in `opt`, the layout must be there before the parser fills in missing alignments.
        module = Module(_parse(with_layout(source, layout))[1])
    return Input(parsed, text, module, warnings)


def canonical_text(source: str | bytes, default_triple: str = "") -> str:
    """The module as passes see it. Raises `InputError`."""
    return load(source, default_triple).canonical_text()


def _parse(source: str | bytes) -> tuple[llvm.ParsedModule, str, list[Diagnostic]]:
    """The verified module and its print, less the debug info if only that is at fault."""
    parsed = llvm.ParsedModule(source, verify=False)
    fault, text = parsed.fault(), parsed.text()
    if fault is None:
        return parsed, text, []
    from .debug_info import without_debug_info

    stripped = without_debug_info(text)
    if stripped == text:
        raise llvm.invalid(fault)
    try:
        parsed = llvm.ParsedModule(prepare(stripped), verify=False)
    except InputError:  # the print of an invalid module need not parse
        raise llvm.invalid(fault) from None
    if remaining := parsed.fault():
        raise llvm.invalid(remaining)
    warning = Diagnostic(f"ignoring invalid debug info: {fault.message}", "warning")
    return parsed, parsed.text(), [warning]
