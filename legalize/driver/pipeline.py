"""One module's whole journey: LLVM in, the passes, LLVM out, the final scan."""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence

from ..framework.pass_manager import Context
from ..framework.registry import Registry, is_ours
from ..ir.module import Module, with_symbols_renamed
from ..support.diagnostics import Diagnostic, InputError, InternalError, RejectedError
from ..target.actions import Target
from ..toolchain import llvm
from ..toolchain.loading import canonical_text, load
from ..toolchain.source import is_spirv
from .options import Options, language_by_name
from .plan import Step, plan
from .result import Findings, Result


def _is_plain_ir(source: str | bytes, options: Options) -> bool:
    """Which spares importing the other ways in."""
    is_source = options.language or language_by_name(options.path)
    return not (is_spirv(source) or is_source or options.entries)


def verify(source: str | bytes, options: Options) -> Findings:
    from .explain import listing, small_formats, survey

    if not _is_plain_ir(source, options):
        from .ways_in import as_ir

        source, options, *_ = as_ir(source, options)
    _, text, module, warnings = load(source)
    target = Target(options.profile(module))
    types = listing(survey(module, text, target) | small_formats(module, target))
    if not module.triple.startswith("spir"):
        return Findings(types, [], warnings)
    as_spirv = _quiet(options)._replace(
        emit="spirv", llvm_version=None, devices=options.devices or options.built_for
    )
    try:
        said = _from_ir(source, as_spirv).diagnostics
    except InputError as error:
        said = error.diagnostics
    errors = [d for d in said if d.severity == "error"]
    others = [d for d in said if d.severity != "error" and d not in warnings]
    return Findings(types, errors, warnings + others)


def transform(source: str | bytes, options: Options) -> Result:
    """Raises a `LegalizeError`."""
    if _is_plain_ir(source, options):
        return _from_ir(source, options)
    from .ways_in import as_ir, untouched

    if result := untouched(source, options):
        return result
    arrival = as_ir(source, options)
    result = _from_ir(arrival.ir, arrival.options)
    if options.emit == "spirv":
        arrival.require_same_interface(result.output)
    result.diagnostics = (*arrival.warnings, *result.diagnostics)
    return result


def _from_ir(source: str | bytes, options: Options) -> Result:
    registry = Registry(options.plugins)
    run = _Run(source, options, registry)
    try:
        return run.result()
    except RejectedError as rejection:
        fault = _placed(rejection.diagnostics[0], source, options, registry)
        said = [*run.context.diagnostics, fault]
    except InputError as error:
        said = list(error.diagnostics)
    from .kernels import with_kernels

    raise InputError(*with_kernels(dict.fromkeys(said), run.context.module))


class _Run:
    def __init__(self, source: str | bytes, options: Options, registry: Registry) -> None:
        chosen = None if options.passes is None else registry.pipeline(options.passes)
        self._options = options
        self._input = load(source, "spirv64" if options.makes_spirv else "")
        profile = options.profile(self._input.module)
        self._steps = plan(chosen, registry, profile, options.llvm_version or 22)
        self.context = Context(self._input.module, profile)
        self.context.diagnostics += self._input.warnings

    def result(self) -> Result:
        options, context = self._options, self.context
        # The IR that is checked and written is that from before the last pass for SPIR-V.
        end = len(self._steps) - context.profile.is_written_as_spirv
        parsed, text = self._legalized(self._steps[:end])
        outputs = {"bc": parsed.bitcode()} if options.emit == "bc" else {}
        if context.profile.is_written_as_spirv:
            from .binaries import judged_binaries

            # An unchanged input's text may lack the data layout that its triple implies.
            context.module = Module(text if context.module.changed else context.module.text)
            self._run(self._steps[end])
            outputs |= judged_binaries(context, options)
        if options.llvm_version and options.llvm_version < 22:
            from ..toolchain.downgrade import downgrade

            text, warnings = downgrade(text, options.llvm_version, context.module.triple)
            context.diagnostics += warnings
        binary, statistics = outputs.get(options.emit), dict(context.statistics)
        said = list(dict.fromkeys(context.diagnostics))  # a pass may have run twice
        return Result(text, binary, said, statistics, outputs.get("native"))

    def _legalized(self, steps: Sequence[Step]) -> tuple[llvm.ParsedModule, str]:
        options, context = self._options, self.context
        parsed, text, module, _ = self._input
        before = self._input.canonical_text() if options.check else ""
        if options.explain:
            from .explain import explanation

            sys.stderr.write(explanation(module, text, context.target))
        for step in steps:
            self._run(step)
        if module.changed:
            parsed.close()
            parsed, text = _verified(module, "the passes")
        if any(step.legalizes for step in steps):
            _confirm_legal(text, context)
        if options.check:
            from ..check.own_run import check_own_run

            after = text if module.changed else before
            if context.original_names or "blockaddress(" in after:
                after = canonical_text(with_symbols_renamed(after, context.original_names))
            check_own_run(before, after, context)
        return parsed, text

    def _run(self, step: Step) -> None:
        options, context, module = self._options, self.context, self.context.module
        context.change_profile(step.retarget)
        if not step.has_work(module, context.profile):
            return
        current, listed = step.load(), module.entities
        start, context.pass_name = time.perf_counter(), step.name
        with context.refusals():
            current.run(module, context)
        if options.time_passes:
            print(f"{(time.perf_counter() - start) * 1000:9.1f} ms  {step.name}", file=sys.stderr)
        if any(diagnostic.severity == "error" for diagnostic in context.diagnostics):
            raise InputError(*context.diagnostics)
        if not is_ours(current):
            module.mark_edits(listed)
        elif options.verify_each and (edited := module.mark_edits(listed)):
            raise InternalError.because(f"{step.name} did not mark @{edited[0].name} as changed")
        if options.verify_each or options.print_after_all:
            _, text = _verified(module, step.name)
            if options.print_after_all:
                sys.stderr.write(f"; *** IR Dump After {step.name} ***\n{text}")


def _verified(module: Module, author: str) -> tuple[llvm.ParsedModule, str]:
    try:
        parsed = llvm.ParsedModule(module.format())
    except InputError as error:
        fault = error.diagnostics[0]
        quote = (fault.quote or "").strip()[:400]
        reason = f"LLVM rejects the output of {author}: {fault.message}\n    {quote}"
        raise InternalError.because(reason) from None
    return parsed, parsed.text()


def _confirm_legal(text: str, context: Context) -> None:
    for types, function, line in context.scanner.leftovers(text, context.retained):
        place = f" in {function}" if function else ""
        raise InternalError.because(f"{', '.join(types)} is left{place}\n    {line[:400]}")


def _quiet(options: Options) -> Options:
    return options._replace(check=False, explain=False, print_after_all=False, time_passes=False)


def _placed(
    fault: Diagnostic, source: str | bytes, options: Options, registry: Registry
) -> Diagnostic:
    from .culprit import placed

    again = _quiet(options)
    if not fault.message.startswith("ocloc"):  # which comes last, and would only cost time
        profiles = [*options.mcpu, *options.devices]
        again = again._replace(mcpu=profiles, devices=(), emit="spirv", keeps_native=False)
    module = load(source, "spirv64").module
    return placed(fault, module, lambda part: _Run(part, again, registry).result())
