"""Writes SPIR-V through LLVM's back end."""

from __future__ import annotations

import re
import sys
from functools import partial

from ...ir.layout import DataLayout
from ...ir.module import Module
from ...ir.types import (
    I8,
    I16,
    I32,
    I64,
    KEYWORD_TYPES,
    PTR,
    pointer_type,
    struct_type,
    vector_type,
)
from ...support.diagnostics import Diagnostic, InputError, RejectedError, UsageError
from ...support.isolation import ChildDiedError, isolated
from ...target.profile import DEVICE_GLOBALS, LANE_COUNTS, Extensions, Spirv
from ...target.spirv_numbers import Opcode
from .. import llvm
from . import argument_info, hidden_names, loop_hints, source_lines, variable_sizes
from .binary import Binary, Op
from .corrections import correct
from .requirements import declare_what_is_used

_ADDRESS_SPACES = range(5)


def write(module: Module, wanted: Spirv) -> Binary:
    """This changes `module`. Raises a `LegalizeError`."""
    architecture = "spirv32" if module.layout.bits(PTR) == 32 else "spirv64"
    layout = DataLayout(llvm.default_layout(architecture))
    if module.layout_text:
        _require_same_layout(module.layout, layout)
    triple = "{}v{}.{}-unknown-unknown".format(architecture, *wanted.version)
    arguments = argument_info.collect(module)
    hints = loop_hints.mark(module, wanted.version)
    positions = source_lines.mark(module)
    variable_sizes.mark(module, layout)
    text = hidden_names.hidden_text(module)
    extensions = _as_option(wanted.back_end_extensions)
    try:
        data = isolated(partial(llvm.emit_spirv, text, triple, extensions), _relay)
    except ChildDiedError as death:
        message = f"LLVM's SPIR-V back end failed: {death}"
        raise RejectedError(Diagnostic(message, hint=_hint(message))) from None
    binary = Binary(data)
    hidden_names.restore(binary)
    correct(binary)
    variable_sizes.restore(binary, layout)
    declare_what_is_used(binary)
    _restore_the_language(binary, module)
    if positions:
        source_lines.restore(binary, positions)
    if hints:
        loop_hints.restore(binary, hints)
    if arguments:
        argument_info.restore(binary, arguments)
    return binary


def _restore_the_language(binary: Binary, module: Module) -> None:
    """The back end says OpenCL C. Intel's CPU runtime knows SYCL by its language, and only then
    has all of its atomics and runs its sub-groups rightly."""
    for node in module.metadata.named("spirv.Source")[:1]:
        if len(stated := module.metadata.integers(node)) == 2:
            binary.ops = [
                Op(op.code, stated) if op.code == Opcode.Source else op for op in binary.ops
            ]


def _hint(message: str) -> str:
    named = re.search(r"\bSPV_[A-Z]+_\w+", message)
    if named or ("extension" in message and "an assertion" not in message):
        name = named[0] if named else "NAME"
        return f"if the device has that extension, allow it with --spirv-ext=+{name}"
    return "write this another way and report it; text output shows what the back end was given"


def _relay(said: str) -> None:
    """LLVM complains of an unknown extension, and then carries on without any."""
    if "--spirv-ext option: " in said:
        raise UsageError(Diagnostic(said.partition("option: ")[2].strip()))
    sys.stderr.write(said)


def _as_option(extensions: Extensions) -> list[str]:
    """As LLVM's `--spirv-ext` takes them. It does not know that of SYCL's device globals."""
    named = sorted(extensions.named - {DEVICE_GLOBALS})
    if extensions.everything:
        return ["all", *("-" + name for name in named)]
    return ["+" + name for name in named]


def _require_same_layout(given: DataLayout, device: DataLayout) -> None:
    """SPIR-V has no data layout, so a struct would silently take the device's."""
    scalars = [I8, I16, I32, I64, *(KEYWORD_TYPES[name] for name in ("half", "float", "double"))]
    vectors = [vector_type(count, ty) for count in LANE_COUNTS for ty in scalars]
    for ty in [*scalars, *vectors, *map(pointer_type, _ADDRESS_SPACES), struct_type([I8])]:
        if (
            len({(x.alloc_size(ty), x.alignment(ty).abi, x.big_endian) for x in (given, device)})
            > 1
        ):
            message = f"the module's data layout differs from SPIR-V's for {ty}"
            raise InputError(Diagnostic(message, hint="compile it for spirv64 or spirv32"))
