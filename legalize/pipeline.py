"""One module's whole journey: LLVM in, the passes, LLVM out, the final scan."""

from __future__ import annotations

import sys
import time

from . import llvm
from .api import Result
from .diagnostics import InputError, InternalError
from .ir.module import Module
from .ir.parser import MAX_NESTING
from .options import Options
from .pass_manager import Context, Pass
from .registry import Registry
from .source import prepare
from .target import Target

_FRAMES_PER_LEVEL = 12


def _load(source: str | bytes, default_triple: str = "") -> tuple[llvm.ParsedModule, str, Module]:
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
    return llvm.ParsedModule(_load(source, default_triple)[2].format()).text()


def illegal_types(source: str | bytes, options: Options) -> str:
    """A line for each illegal type in the input."""
    from .explain import listing, survey

    _, text, module = _load(source)
    return listing(survey(module, text, Target(options.widths, options.kept_widths)))


def transform(source: str | bytes, options: Options) -> Result:
    """Raises a `LegalizeError`."""
    registry = Registry(options.plugins)
    asked_for = None if options.passes is None else registry.pipeline(options.passes)
    default_triple = "spirv64" if options.makes_spirv else ""
    parsed, text, module = _load(source, default_triple)
    is_spirv = options.makes_spirv or module.triple.startswith("spir")
    passes = (
        registry.pipeline(_default_pipeline(is_spirv, text)) if asked_for is None else asked_for
    )
    passes += registry.pipeline(_compatibility_pipeline(is_spirv, options.llvm_version or 22))
    context = Context(module, Target(options.widths, options.kept_widths))
    context.keep_unsupported = options.unsupported == "keep"
    context.is_final = options.emit == "spirv"
    if options.explain:
        from .explain import explanation

        sys.stderr.write(explanation(module, text, context.target))
    for name, current in passes:
        _run_pass(name, current, context, options)
    if module.changed:
        parsed.close()
        parsed = _verified(module, "the passes")
        text = parsed.text()
    if any(current.legalizes for _, current in passes):
        _confirm_legal(text, context)
    if options.check:
        from .check.own_run import check_own_run

        check_own_run(canonical_text(source, default_triple), canonical_text(text), context)
    return _render(parsed, text, context, options)


def _default_pipeline(is_spirv: bool, text: str) -> str:
    names = ["type-legalizer", "spirv-prepare"] if is_spirv else ["type-legalizer"]
    if "@llvm.masked." in text:  # start-up counts, so a pass with nothing to do is not imported
        names.insert(0, "lower-gather-scatter" + "<only-illegal>" * (not is_spirv))
    return ",".join(names)


def _compatibility_pipeline(is_spirv: bool, version: int) -> str:
    names = ["expand-intrinsics"] * (version < 19) + ["drop-freeze"] * (version < 17 and is_spirv)
    return ",".join(names)


def _run_pass(name: str, current: Pass, context: Context, options: Options) -> None:
    start, context.pass_name = time.perf_counter(), name
    with context.refusals():
        current.run(context.module, context)
    if options.time_passes:
        print(f"{(time.perf_counter() - start) * 1000:9.1f} ms  {name}", file=sys.stderr)
    if any(diagnostic.severity == "error" for diagnostic in context.diagnostics):
        raise InputError(*context.diagnostics)
    if options.verify_each or options.print_after_all:
        parsed = _verified(context.module, name)
        if options.print_after_all:
            sys.stderr.write(f"; *** IR Dump After {name} ***\n{parsed.text()}")


def _verified(module: Module, author: str) -> llvm.ParsedModule:
    try:
        return llvm.ParsedModule(module.format())
    except InputError as error:
        fault = error.diagnostics[0]
        quote = (fault.quote or "").strip()[:400]
        reason = f"LLVM rejects the output of {author}: {fault.message}\n    {quote}"
        raise InternalError.because(reason) from None


def _confirm_legal(text: str, context: Context) -> None:
    for types, function, line in context.scanner.leftovers(text, context.retained):
        place = f" in {function}" if function else ""
        raise InternalError.because(f"{', '.join(types)} is left{place}\n    {line[:400]}")


def _render(parsed: llvm.ParsedModule, text: str, context: Context, options: Options) -> Result:
    binary = parsed.bitcode() if options.emit == "bc" else None
    if options.makes_spirv:
        from . import spirv

        emitted = spirv.emit(text, options.spirv_version, options.spirv_extensions)
        if options.validate:
            spirv.validate(emitted)
        if options.device:
            spirv.build(emitted, options.device)
        binary = emitted if options.emit == "spirv" else binary
    if options.llvm_version and options.llvm_version < 22:
        from .downgrade import downgrade

        text = downgrade(text, options.llvm_version)
    return Result(text, binary, context.diagnostics, dict(context.statistics))
