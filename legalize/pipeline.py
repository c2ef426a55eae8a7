"""One module's whole journey: LLVM in, the passes, LLVM out, the final scan."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import NamedTuple

from . import llvm
from .diagnostics import Diagnostic, InputError, InternalError
from .ir.module import Module
from .ir.parser import MAX_NESTING
from .pass_manager import Context, find_pass, run_passes
from .source import prepare
from .target import DEFAULT_WIDTHS, Target

_FRAMES_PER_LEVEL = 12


class Options(NamedTuple):
    #: None picks the default pipeline for the module.
    passes: Sequence[str] | None = None
    widths: Sequence[int] = DEFAULT_WIDTHS
    kept_widths: Sequence[int] = ()
    keep_unsupported: bool = False
    #: Whether the result is to become SPIR-V, whatever its triple says.
    for_spirv: bool = False
    llvm_version: int = 22
    emit: str = "ll"


class Result(NamedTuple):
    module: llvm.ParsedModule
    text: str
    diagnostics: Sequence[Diagnostic]


def _load(source: str | bytes, default_triple: str = "") -> tuple[llvm.ParsedModule, str, Module]:
    """The input as LLVM holds it, as it prints it, and as our IR, which has a layout if one is known."""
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
    return llvm.ParsedModule(_load(source, default_triple)[2].format()).text()


def transform(source: str | bytes, options: Options) -> Result:
    """Raises a `LegalizeError`."""
    parsed, text, module = _load(source, "spirv64" if options.for_spirv else "")
    passes = [find_pass(name) for name in _pass_names(options, module.triple)]
    target = Target(options.widths, options.kept_widths)
    context = Context(module, target, options.keep_unsupported)
    context.is_final = options.emit == "spirv"
    run_passes(passes, context)
    if module.changed:
        parsed.close()
        parsed = _verified(module)
        text = parsed.text()
    if any(current.legalizes for current in passes):
        _confirm_legal(text, context)
    return Result(parsed, text, context.diagnostics)


def _pass_names(options: Options, triple: str) -> list[str]:
    is_spirv = options.for_spirv or triple.startswith("spir")
    default = ["type-legalizer", "spirv-prepare"] if is_spirv else ["type-legalizer"]
    names = list(default if options.passes is None else options.passes)
    if options.llvm_version < 19:
        names.append("expand-intrinsics")
    if options.llvm_version < 17 and is_spirv:
        names.append("drop-freeze")
    return names


def _verified(module: Module) -> llvm.ParsedModule:
    try:
        return llvm.ParsedModule(module.format())
    except InputError as error:
        fault = error.diagnostics[0]
        raise InternalError.because(
            f"LLVM rejects the output: {fault.message}\n    {(fault.quote or '').strip()[:400]}"
        ) from None


def _confirm_legal(text: str, context: Context) -> None:
    for types, function, line in context.scanner.leftovers(text, context.retained):
        place = f" in {function}" if function else ""
        raise InternalError.because(f"{', '.join(types)} is left{place}\n    {line[:400]}")
