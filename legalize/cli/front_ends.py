"""For an input that is not IR yet: the command that makes IR of it. docs/recipes.md has more."""

from __future__ import annotations

import os

from ..support.diagnostics import Diagnostic, InputError

_TO_IR = "-O2 -S -emit-llvm {input} -o {text}"
_SPIRV = "SPIR-V", "llvm-spirv -r {input} -o {bitcode}  # version 19 or later"
_BY_EXTENSION = {
    ".cl": (
        "OpenCL C",
        "clang-22 --target=spirv64 -fgnu89-inline -D__OPENCL_VERSION__=120 " + _TO_IR,
    ),
    ".clcpp": ("C++ for OpenCL", "clang-22 --target=spirv64 " + _TO_IR),
    ".hip": ("HIP", "clang-22 --offload=spirv64 --cuda-device-only -nogpulib -nogpuinc " + _TO_IR),
}
_SPIRV_MAGIC = (b"\x03\x02\x23\x07", b"\x07\x23\x02\x03")


def explained(error: InputError, path: str, source: bytes) -> InputError:
    """A name decides only once the text has failed to parse."""
    import shlex

    stem, extension = os.path.splitext("k.spv" if path == "-" else path)
    if source.startswith(_SPIRV_MAGIC):
        language, command = _SPIRV
    elif extension.lower() in _BY_EXTENSION and any(d.line for d in error.diagnostics):
        language, command = _BY_EXTENSION[extension.lower()]
    else:
        return error
    hint = command.format(
        input=shlex.quote(stem + extension),
        text=shlex.quote(stem + ".ll"),
        bitcode=shlex.quote(stem + ".bc"),
    )
    return InputError(Diagnostic(f"this is {language}, not LLVM IR", hint=hint))
