"""From a user's text or bitcode to our IR."""

from __future__ import annotations

import sys

from ..ir.module import Module
from ..ir.parser import MAX_NESTING
from . import llvm
from .source import prepare

_FRAMES_PER_LEVEL = 12


def load(source: str | bytes, default_triple: str = "") -> tuple[llvm.ParsedModule, str, Module]:
    """The input as LLVM holds it, as LLVM prints it, and as our IR."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), MAX_NESTING * _FRAMES_PER_LEVEL))
    source = prepare(source)
    parsed = llvm.ParsedModule(source)
    text = parsed.text()
    if isinstance(source, bytes):
        prepare(text)
    module = Module(text)
    if not module.layout_text and (layout := llvm.default_layout(module.triple or default_triple)):
        # As in `opt`, the layout must be there before the parser fills in missing alignments.
        stated = source if isinstance(source, str) and "datalayout" not in source else text
        module = Module(llvm.ParsedModule(f'target datalayout = "{layout}"\n{stated}').text())
    return parsed, text, module


def canonical_text(source: str | bytes, default_triple: str = "") -> str:
    """The module as passes see it. Raises `InputError`."""
    return llvm.ParsedModule(load(source, default_triple)[2].format()).text()
