"""Emits SPIR-V through LLVM's back end, and hands it to the tools that judge it."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence

from ..ir.layout import DataLayout
from ..ir.module import Module
from ..ir.types import I8, I16, I32, I64, KEYWORD_TYPES, PTR, pointer_type, struct_type, vector_type
from ..support.diagnostics import Diagnostic, InputError, UsageError
from ..support.isolation import ChildDiedError, isolated
from ..target.profile import LANE_COUNTS, Extensions, Spirv
from . import llvm
from .corrections import corrected

PACKAGES = {"spirv-val": "spirv-tools", "ocloc": "intel-opencl-icd"}
_ADDRESS_SPACES = range(5)


def emit(text: str, wanted: Spirv) -> bytes:
    """Raises a `LegalizeError`."""
    module = Module(text)
    architecture = "spirv32" if module.layout.bits(PTR) == 32 else "spirv64"
    if module.layout_text:
        _require_same_layout(module.layout, DataLayout(llvm.default_layout(architecture)))
    triple = "{}v{}.{}-unknown-unknown".format(architecture, *wanted.version)
    try:
        data = isolated(
            lambda: llvm.emit_spirv(text, triple, _spelt(wanted.back_end_extensions)), _relay
        )
    except ChildDiedError as death:
        hint = "write the .ll file instead to see what it was given"
        if "extension" in str(death):
            hint = "if the device has that extension, allow it with --spirv-ext=+NAME"
        raise InputError(Diagnostic(f"LLVM's SPIR-V back end failed: {death}", hint=hint)) from None
    return corrected(data)


def _relay(said: str) -> None:
    """LLVM complains of an unknown extension, and then carries on without any."""
    if "--spirv-ext option: " in said:
        raise UsageError(Diagnostic(said.partition("option: ")[2].strip()))
    sys.stderr.write(said)


def _spelt(extensions: Extensions) -> list[str]:
    """As LLVM's `--spirv-ext` takes them."""
    if extensions.everything:
        return ["all", *("-" + name for name in sorted(extensions.named))]
    return ["+" + name for name in sorted(extensions.named)]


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


def require(tool: str) -> str:
    if path := shutil.which(tool):
        return path
    hint = f"install it; on Debian and Ubuntu the package is {PACKAGES[tool]}"
    raise InputError(Diagnostic(f"{tool} is not on PATH", hint=hint))


def _judge(binary: bytes, tool: str, arguments: Sequence[str], failure: str) -> None:
    """Run `tool` on the module, in a folder that takes whatever it writes."""
    with tempfile.TemporaryDirectory() as folder:
        with open(os.path.join(folder, "module.spv"), "wb") as stream:
            stream.write(binary)
        command = [os.path.abspath(require(tool)), *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip()[:2000]
        raise InputError(Diagnostic(f"{failure}: {said or f'exit status {done.returncode}'}"))


def validate(binary: bytes) -> None:
    _judge(binary, "spirv-val", ["module.spv"], "spirv-val rejects the result")


def build(binary: bytes, device: str) -> None:
    arguments = ["compile", "-spirv_input", "-file", "module.spv", "-device", device]
    _judge(binary, "ocloc", arguments, f"ocloc cannot build the result for {device}")
