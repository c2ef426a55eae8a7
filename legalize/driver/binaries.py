"""From the finished module to SPIR-V and the GPU's binary, past each judge on the way."""

from __future__ import annotations

from ..framework.pass_manager import Context
from ..support.diagnostics import Diagnostic, InputError, RejectedError
from ..target.profile import IGC
from ..toolchain.spirv import audit, for_igc, writer
from ..toolchain.spirv.binary import Binary
from .imports import report_imports
from .options import Options


def judged_binaries(context: Context, options: Options) -> dict[str, bytes]:
    """By format. Raises a `LegalizeError`."""
    wanted = context.profile.spirv
    assert wanted
    declared = audit.declared_symbols(context.module, context.profile)
    written = writer.write(context.module, wanted)
    if context.profile.serves(IGC):
        for_igc.mend(written)
    _audit(written, declared, context)
    report_imports(context, audit.imported_symbols(written), options)
    if any(diagnostic.severity == "error" for diagnostic in context.diagnostics):
        raise InputError(*context.diagnostics)
    binary = written.encode()
    context.diagnostics += validated(binary, wanted.version, options)
    return {"spirv": binary, **built(binary, options)}


def _audit(binary: Binary, declared: set[str], context: Context) -> None:
    kept = {ty for types in context.retained.values() for ty in types}
    for fault in audit.faults(binary, context.profile, kept, declared):
        raise RejectedError(fault)


def validated(binary: bytes, version: tuple[int, int], options: Options) -> list[Diagnostic]:
    """Warnings. Raises `RejectedError`."""
    if options.validate is False:
        return []
    from ..toolchain.spirv import validator

    is_wanted = options.validate or validator.has_validator()
    return validator.validate(binary, version, options.tool_timeout) if is_wanted else []


def built(binary: bytes, options: Options) -> dict[str, bytes]:
    if not options.built_for:
        return {}
    from ..toolchain import ocloc

    how = options.ocloc_options, options.tool_timeout
    if not options.makes_native:
        for device in options.built_for:
            ocloc.check(binary, device, *how)
        return {}
    if not (native := ocloc.build(binary, options.built_for, *how)):
        raise InputError(Diagnostic("ocloc wrote no binary", hint="is there a kernel in this?"))
    return {"native": native}
