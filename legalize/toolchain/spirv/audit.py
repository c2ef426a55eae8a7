"""Holds a binary against the profile. The scan of the IR cannot see what a writer adds."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ...ir.module import Module
from ...ir.values import unquoted
from ...support.diagnostics import Diagnostic
from ...target.builtins import PRINTF
from ...target.extensions import spelt
from ...target.profile import Profile, Spirv
from ...target.spirv_numbers import AddressingModel, Capability, Decoration, Opcode
from .binary import Binary
from .requirements import highest_floor

_FLOATS = {16: "half", 32: "float", 64: "double"}
#: The type that a device must have for each.
_TYPED_CAPABILITIES: dict[int, str] = {
    Capability.Float16: "half",
    Capability.Float16Buffer: "half",
    Capability.Float64: "double",
    Capability.AtomicFloat64AddEXT: "double",
    Capability.AtomicFloat64MinMaxEXT: "double",
    Capability.Int64: "i64",
    Capability.Int64Atomics: "i64",
}
_OUR_FAULT = "LLVM's back end added it; write this another way, and report it"


def declared_symbols(module: Module, profile: Profile) -> set[str]:
    """What a binary of `module` may import. An intrinsic or a stand-in of ours must be gone."""
    functions = (f for f in module.functions if f.is_declaration)
    variables = (g for g in module.globals if "extern" in g.definition.prefix)
    names = (unquoted(entity.name).decode("latin-1") for entity in (*functions, *variables))
    gone = (PRINTF,) if profile.keeps_unsupported else (PRINTF, "llvm.")
    return {name for name in names if not name.startswith(gone)}


def faults(
    binary: Binary, profile: Profile, kept: Collection[str], declared: Collection[str]
) -> Iterator[Diagnostic]:
    """`kept` are the illegal types that stay on purpose, and `declared` what the IR imports."""
    assert profile.spirv
    thing, floor = highest_floor(binary)
    if floor > (version := profile.spirv.version):
        message = f"{thing} needs SPIR-V {spelt(floor)}, and the output is {spelt(version)}"
        hint = f"if the device takes it, pass --spirv-version={spelt(floor)}"
        yield Diagnostic(message, hint=hint)
    for ty in lacking_types(binary, profile):
        if ty not in kept:
            yield Diagnostic(f"the SPIR-V has {ty}, which the device lacks", hint=_OUR_FAULT)
    for name in lacking_extensions(binary, profile.spirv):
        hint = f"if the device has it, allow it with --spirv-ext=+{name}"
        yield Diagnostic(f"the SPIR-V needs {name}, which is not allowed", hint=hint)
    for name in imported_symbols(binary):
        if name not in declared:
            yield Diagnostic(f"the SPIR-V imports {name}, which nothing defines", hint=_OUR_FAULT)


def lacking_types(binary: Binary, profile: Profile) -> list[str]:
    """As LLVM spells them, whether the module declares the type or only its capability."""
    legal = {*profile.floats, *(f"i{bits}" for bits in profile.legal_widths)}
    if any(
        addressing == AddressingModel.Physical64
        for addressing, _ in binary.listed(Opcode.MemoryModel)
    ):
        legal.add("i64")  # for addresses and sizes
    capabilities = (number for (number,) in binary.listed(Opcode.Capability))
    used = [
        *(f"i{words[1]}" for words in binary.listed(Opcode.TypeInt)),
        *(
            "bfloat" if encoding else _FLOATS.get(bits, f"a float of {bits} bits")
            for _, bits, *encoding in binary.listed(Opcode.TypeFloat)
        ),
        *(_TYPED_CAPABILITIES[number] for number in capabilities if number in _TYPED_CAPABILITIES),
        *(
            f"a vector of {lanes} lanes"
            for _, _, lanes in binary.listed(Opcode.TypeVector)
            if lanes not in profile.lane_counts
        ),
    ]
    return [ty for ty in dict.fromkeys(used) if ty not in legal]


def lacking_extensions(binary: Binary, spirv: Spirv) -> list[str]:
    return [name for name in binary.extensions() if not spirv.back_end_extensions.allows(name)]


def imported_symbols(binary: Binary) -> list[str]:
    """But for the builtin variables, which every device has."""
    decorations = binary.listed(Opcode.Decorate)
    builtin = {words[0] for words in decorations if words[1] == Decoration.BuiltIn}
    return [name for id_, name in binary.imports().items() if id_ not in builtin]
