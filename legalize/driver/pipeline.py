"""One module's whole journey: LLVM in, the passes, LLVM out, the final scan."""

from __future__ import annotations

import sys
import time

from ..framework.pass_manager import Context, Pass
from ..framework.registry import Registry
from ..ir.module import Module, with_symbols_renamed
from ..support.diagnostics import Diagnostic, InputError, InternalError
from ..target.actions import Target
from ..target.profile import Profile
from ..target.scan import may_need_softening
from ..toolchain import llvm
from ..toolchain.loading import canonical_text, load
from .options import Options
from .result import Findings, Result


def verify(source: str | bytes, options: Options) -> Findings:
    from .explain import listing, survey

    _, text, module, warnings = load(source)
    types = listing(survey(module, text, Target(options.profile(module))))
    if not module.triple.startswith("spir"):
        return Findings(types, [], warnings)
    as_spirv = _quiet(options)._replace(emit="spirv", llvm_version=None, devices=options.built_for)
    try:
        said = transform(source, as_spirv).diagnostics
    except InputError as error:
        said = error.diagnostics
    errors = [d for d in said if d.severity == "error"]
    others = [d for d in said if d.severity != "error" and d not in warnings]
    return Findings(types, errors, warnings + others)


def transform(source: str | bytes, options: Options) -> Result:
    """Raises a `LegalizeError`."""
    registry = Registry(options.plugins)
    parsed, text, context = _legalize(source, options, registry)
    outputs = {"bc": parsed.bitcode()} if options.emit == "bc" else {}
    if options.makes_spirv:
        from ..toolchain.spirv import RejectedError

        try:
            final = text
            if not context.is_final:  # some workarounds would spoil any other output
                final = _legalize(source, _quiet(options)._replace(emit="spirv"), registry)[1]
            outputs |= _judged_spirv(final, context, options)
        except RejectedError as rejection:
            fault = _placed(rejection.diagnostics[0], source, options, registry)
            raise InputError(*context.diagnostics, fault) from None
    if options.llvm_version and options.llvm_version < 22:
        from ..toolchain.downgrade import downgrade

        text, warnings = downgrade(text, options.llvm_version, context.module.triple)
        context.diagnostics += warnings
    binary, statistics = outputs.get(options.emit), dict(context.statistics)
    return Result(text, binary, context.diagnostics, statistics, outputs.get("native"))


def _legalize(
    source: str | bytes, options: Options, registry: Registry
) -> tuple[llvm.ParsedModule, str, Context]:
    passes = None if options.passes is None else registry.pipeline(options.passes)
    default_triple = "spirv64" if options.makes_spirv else ""
    parsed, text, module, warnings = loaded = load(source, default_triple, options.may_fork)
    before = loaded.canonical_text() if options.check else ""
    profile = options.profile(module)
    if passes is None:
        passes = registry.pipeline(_default_pipeline(profile, module))
    passes += registry.pipeline(_compatibility_pipeline(profile, options.llvm_version or 22))
    context = Context(module, profile)
    context.diagnostics += warnings
    context.keep_unsupported = options.unsupported == "keep"
    context.makes_spirv = options.makes_spirv
    context.is_final = options.emit in ("spirv", "native")
    context.is_native = options.emit == "native"
    context.is_checked = options.check
    if options.explain:
        from .explain import explanation

        sys.stderr.write(explanation(module, text, context.target))
    for name, current in passes:
        current.configure(context)
        if current.legalizes and may_need_softening(module, context.target.profile):
            _run_pass("soften-floats", registry.find("soften-floats")(), context, options)
        _run_pass(name, current, context, options)
    if module.changed:
        parsed.close()
        parsed, text = _verified(module, "the passes", options)
    if any(current.legalizes for _, current in passes):
        _confirm_legal(text, context)
    if options.check:
        from ..check.own_run import check_own_run

        after = text if module.changed else before
        if context.original_names or "blockaddress(" in after:
            after = canonical_text(with_symbols_renamed(after, context.original_names))
        check_own_run(before, after, context)
    return parsed, text, context


def _default_pipeline(profile: Profile, module: Module) -> str:
    names = []
    # Start-up counts, so a pass with nothing to do is not imported.
    if any(name.startswith("masked.") for name in module.declared_intrinsics()):
        option = "any-address" if profile.spirv else "only-illegal"
        names.append(f"lower-gather-scatter<{option}>")
    names.append("type-legalizer")
    if profile.spirv:
        names.append("spirv-prepare")
    return ",".join(names)


def _compatibility_pipeline(profile: Profile, llvm_version: int) -> str:
    names = []
    if llvm_version < 22:
        names.append(f"expand-intrinsics<llvm-version={llvm_version}>")
    if llvm_version < 17 and profile.spirv:
        names.append("drop-freeze")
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
        _, text = _verified(context.module, name, options)
        if options.print_after_all:
            sys.stderr.write(f"; *** IR Dump After {name} ***\n{text}")


def _verified(module: Module, author: str, options: Options) -> tuple[llvm.ParsedModule, str]:
    try:
        parsed = llvm.ParsedModule(module.format(), verify=False)
        fault, text = parsed.fault_and_text(options.may_fork)
        if fault:
            raise llvm.invalid(fault)
        return parsed, text
    except InputError as error:
        fault = error.diagnostics[0]
        quote = (fault.quote or "").strip()[:400]
        reason = f"LLVM rejects the output of {author}: {fault.message}\n    {quote}"
        raise InternalError.because(reason) from None


def _confirm_legal(text: str, context: Context) -> None:
    for types, function, line in context.scanner.leftovers(text, context.retained):
        place = f" in {function}" if function else ""
        raise InternalError.because(f"{', '.join(types)} is left{place}\n    {line[:400]}")


def _judged_spirv(text: str, context: Context, options: Options) -> dict[str, bytes]:
    """By format."""
    from ..toolchain import spirv

    wanted = context.target.profile.spirv
    assert wanted
    binary = spirv.emit(text, wanted)
    if options.validate is not False:
        from ..toolchain import judges

        if options.validate or judges.has_validator():
            context.diagnostics += judges.validate(binary, wanted.version)
    if not (options.makes_native or options.devices):
        return {"spirv": binary}
    from ..toolchain import ocloc

    if options.makes_native:
        if not (native := ocloc.build(binary, options.built_for)):
            raise InputError(Diagnostic("ocloc wrote no binary", hint="is there a kernel in this?"))
        return {"spirv": binary, "native": native}
    for device in options.devices:
        ocloc.check(binary, device)
    return {"spirv": binary}


def _quiet(options: Options) -> Options:
    return options._replace(check=False, explain=False, print_after_all=False, time_passes=False)


def _placed(
    fault: Diagnostic, source: str | bytes, options: Options, registry: Registry
) -> Diagnostic:
    from .culprit import placed

    # A judge that comes after the one that failed would only cost time.
    again = _quiet(options)._replace(emit="native" if options.makes_native else "spirv")
    if not fault.message.startswith("ocloc"):
        profiles = [*options.mcpu, *options.devices]
        again = again._replace(mcpu=profiles, devices=(), emit="spirv", keeps_native=False)

    def attempt(part: str) -> None:
        _, text, context = _legalize(part, again, registry)
        _judged_spirv(text, context, again)

    return placed(fault, load(source, "spirv64").module, attempt)
