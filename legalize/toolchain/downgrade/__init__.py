"""Respells LLVM 22's print for an older LLVM, and refuses what that is not known to read.

Only hints, and promises that an optimizer may ignore, are dropped, so the meaning stays.
"""

from __future__ import annotations

from ...support.diagnostics import Diagnostic, InputError
from . import attributes, debug_info, debug_records, instructions, intrinsics
from .audit import faults
from .text import Strings


def downgrade(text: str, version: int, triple: str = "") -> tuple[str, list[Diagnostic]]:
    """The text, and warnings. Raises `InputError` if it needs something that `version` lacks."""
    strings = Strings()
    code = strings.set_aside(text)
    code = debug_records.respell(code, version, for_translator=triple.startswith("spir"))
    code = debug_info.respell(code, version)
    code = intrinsics.respell(code, version, strings)
    code = attributes.respell(code, version, strings)
    code = instructions.respell(code, version)
    if found := faults(code, version, strings):
        raise InputError(*found)
    hint = "if not, it takes that for an external function"
    warnings = [
        Diagnostic(f"whether LLVM {version} has {name} is not known", "warning", hint=hint)
        for name in intrinsics.unlisted(code)
    ]
    return strings.restore(intrinsics.rename(code, version)), warnings
