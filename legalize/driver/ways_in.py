"""From whatever the user holds to IR, for the one pipeline."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..frontends import entries, opencl_c, spirv_input, translator
from ..frontends.interface import Interface
from ..ir.module import Module
from ..support.diagnostics import Diagnostic, InputError, RejectedError
from ..target.extensions import spelt
from ..target.profile import IGC, Spirv
from ..toolchain import llvm
from ..toolchain.loading import load
from ..toolchain.source import is_spirv, prepare
from ..toolchain.spirv import audit, for_igc
from ..toolchain.spirv.binary import Binary
from .binaries import built, validated
from .options import Options, language_by_name
from .result import Result


class Arrival(NamedTuple):
    ir: str | bytes
    #: With what the input says about its device.
    options: Options
    warnings: Sequence[Diagnostic] = ()
    interface: Interface | None = None

    def require_same_interface(self, output: bytes) -> None:
        """Raises `InputError`."""
        if self.interface:
            lost = self.interface.losses(Interface.of(Binary(output)), bool(self.options.entries))
            hint = "try another translator with --translator, and report this"
            if errors := [Diagnostic(f"the result would lack {x}", hint=hint) for x in lost]:
                raise InputError(*errors)


def _for_its_device(binary: Binary, options: Options) -> Options:
    """The user's flags win over what the module declares."""
    names_a_device = bool(options.mcpu or options.devices)
    carried = ("+" + name for name in spirv_input.carried_extensions(binary, names_a_device))
    version = None if names_a_device else spelt(max(binary.version, Spirv().version))
    return options._replace(
        spirv_extensions=[*carried, *options.spirv_extensions],
        spirv_version=options.spirv_version or version,
    )


def _for_its_source(options: Options) -> Options:
    """What SPIR-V cannot say goes to `ocloc` as well as to clang."""
    passed_on = opencl_c.for_the_driver(options.clang_options)
    return options._replace(ocloc_options=" ".join([*passed_on, options.ocloc_options]).strip())


def untouched(source: str | bytes, options: Options) -> Result | None:
    """The result for SPIR-V that needs no rewriting; else None."""
    is_wanted_back = options.emit in ("spirv", "native") and options.passes is None
    if not (isinstance(source, bytes) and is_spirv(source) and is_wanted_back) or options.entries:
        return None
    binary = spirv_input.parsed(source)
    profile = _for_its_device(binary, options).profile(Module(""))
    if not spirv_input.suits(binary, profile):
        return None
    if options.makes_native and audit.imported_symbols(binary):
        return None  # only the IR tells a driver's builtin from what must be refused
    if profile.serves(IGC) and (options.built_for or options.is_in_a_build):
        with spirv_input.trusting_operands():
            for_igc.mend(binary)
        source = binary.encode()
    # What a driver takes today is not ours to reject, unless we are asked to.
    warnings = validated(source, binary.version, options) if options.validate else []
    try:
        outputs = {"spirv": source, **built(source, options)}
    except RejectedError:  # our workarounds may help, and if not, the fault gets its place
        return None
    statistics = {"input: needs nothing": 1}
    return Result("", outputs[options.emit], warnings, statistics, outputs.get("native"))


def _is_ir(source: str | bytes) -> bool:
    try:
        llvm.ParsedModule(prepare(source), verify=False).close()
    except InputError:
        return False
    return True


def _language(source: str | bytes, options: Options) -> str:
    """A name decides only once the text has failed to parse."""
    named = language_by_name(options.path)
    return options.language or ("" if not named or _is_ir(source) else named)


def as_ir(source: str | bytes, options: Options) -> Arrival:
    """Raises a `LegalizeError`."""
    seconds = options.tool_timeout
    if isinstance(source, bytes) and is_spirv(source):
        binary = spirv_input.parsed(source)
        options, interface = _for_its_device(binary, options), Interface.of(binary)
        text = translator.translated(binary, options.translator or translator.installed(), seconds)
        arrival = Arrival(text, options, (), interface)
    elif language := _language(source, options):
        data = source if isinstance(source, bytes) else source.encode(errors="surrogateescape")
        clang = options.clang or opencl_c.installed()
        bitcode, warnings = opencl_c.compiled(
            data, options.path, language, options.clang_options, clang, seconds
        )
        arrival = Arrival(bitcode, _for_its_source(options), warnings)
    else:
        arrival = Arrival(source, options)
    if not options.entries:
        return arrival
    _, _, module, warnings = load(arrival.ir, "spirv64" if options.makes_spirv else "")
    entries.keep_only(module, options.entries)
    return arrival._replace(ir=module.format(), warnings=[*arrival.warnings, *warnings])
