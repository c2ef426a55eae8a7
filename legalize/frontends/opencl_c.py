"""Compiles OpenCL C and C++ for OpenCL with clang."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from ..support.diagnostics import Diagnostic, InputError
from ..toolchain import tools
from . import tool_paths


def installed() -> str:
    """Raises `InputError`."""
    if found := tool_paths.clang():
        return found
    hint = "install clang-22, or name a clang of version 15 to 22 with --clang=PATH"
    raise InputError(Diagnostic("compiling OpenCL takes clang, and none is installed", hint=hint))


def _as_a_driver_would(language: str, options: Sequence[str]) -> list[str]:
    """Code that was written for a driver's compiler expects these."""
    flags = [] if "-cl-opt-disable" in options else ["-O2"]
    if language == "cl":
        flags.append("-fgnu89-inline")  # or an `inline` function has no definition to call
    if not any(option.startswith("-D__OPENCL_VERSION__") for option in options):
        standards = re.findall(r"^-cl-std=cl(\d)\.(\d)$", "\n".join(options), re.M | re.I)
        default = ("1", "2") if language == "cl" else ("3", "0")
        flags.append("-D__OPENCL_VERSION__={}{}0".format(*max([default, *standards[-1:]])))
    return flags


def for_the_driver(options: Sequence[str]) -> list[str]:
    """Those that ask more of the device's code than its default, or than SPIR-V records."""
    wanted = r"-cl-(fp32-correctly-rounded-divide-sqrt|kernel-arg-info|std=CL[23]\.0)"
    return [option for option in options if re.fullmatch(wanted, option)]


def _run(
    source: bytes,
    path: str,
    language: str,
    options: Sequence[str],
    clang: str,
    seconds: float,
) -> tuple[bytes, str]:
    named = os.path.join(".", path) if path.startswith(("-", "@")) else path
    with tools.scratch_folder() as folder:
        output = folder / "out"
        status, said = tools.run(
            clang,
            *("--target=spirv64", *_as_a_driver_would(language, options), *options),
            *("-o", str(output), "-x", language, named or "-"),
            seconds=seconds,
            given=b"" if path else source,
        )
        if status:
            reason = said or tools.ending(status)
            raise InputError(Diagnostic(f"clang cannot compile this:\n{reason}"))
        return output.read_bytes(), said


def compiled(
    source: bytes, path: str, language: str, options: Sequence[str], clang: str, seconds: float
) -> tuple[bytes, list[Diagnostic]]:
    """Bitcode, and clang's warnings. `path` is where `source` is, or empty. Raises `InputError`."""
    bitcode, said = _run(source, path, language, [*options, "-c", "-emit-llvm"], clang, seconds)
    return bitcode, [Diagnostic(f"clang says:\n{said}", "warning")] if said else []


def preprocessed(
    source: bytes, language: str, options: Sequence[str], clang: str, seconds: float
) -> bytes:
    """With a marker for each file that it enters. Raises `InputError`."""
    return _run(source, "", language, [*options, "-E"], clang, seconds)[0]
