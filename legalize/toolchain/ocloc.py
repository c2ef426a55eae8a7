"""Builds SPIR-V for Intel's GPUs with `ocloc`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..support.diagnostics import Diagnostic, InputError, RejectedError
from ..target.devices import DEVICES, hint_for
from .tools import MAX_SAID, ending, run, scratch_folder

#: The place is found by other means, and a module that fails names each of its kernels.
_CHATTER = re.compile(
    r"Compilation from IR|Build (failed|succeeded)|Command was:|in kernel: "
    r"|error: backend compiler failed build|\s*$"
)
_UNKNOWN_DEVICE = re.compile(r"(?:HW Info for device|Failed to parse target :) (\S+?)\.?(?:\s|$)")
#: To later versions `dg2` is the chip whose code the others run too. Debian 12's picks another.
_BY_ITSELF = {"dg2": "acm-g10"}
#: Debian 12's does not take `dg2` in a list.
_IN_A_LIST = {"dg2": "xe-hpg"}
#: Drivers since 26.18 discard the code in the other format, which is Debian 12's default.
_AS_ZEBIN = "--format", "zebin"
_HAS_NO_ZEBIN = re.compile(r"Invalid option.*--format")


def check(binary: bytes, device: str, options: str, seconds: float) -> None:
    """Raises `InputError` if it does not build. `options` are those of `clBuildProgram`."""
    _compile(binary, [device.lower()], {}, options, seconds)


def build(binary: bytes, devices: Sequence[str], options: str, seconds: float) -> bytes:
    """The native binary; for several chips, an archive of them. Raises `InputError`."""
    names = list(dict.fromkeys(device.lower() for device in devices))
    return _compile(binary, names, _IN_A_LIST if names[1:] else _BY_ITSELF, options, seconds)


def _compile(
    binary: bytes, names: Sequence[str], spellings: dict[str, str], options: str, seconds: float
) -> bytes:
    targets = ",".join(dict.fromkeys(spellings.get(name, name) for name in names))
    command = ["ocloc", "compile", "-spirv_input", "-file", "module.spv", "-device", targets]
    command += ["-output", "native", "-output_no_suffix", *["-options", options] * bool(options)]
    with scratch_folder() as folder:  # which takes whatever it writes
        (folder / "module.spv").write_bytes(binary)
        status, said = run(*command, *_AS_ZEBIN, seconds=seconds, folder=folder)
        if status and _HAS_NO_ZEBIN.search(said):
            status, said = run(*command, seconds=seconds, folder=folder)
        written = [path for path in folder.glob("native*") if path.suffix in ("", ".bin", ".ar")]
        if status:
            raise _failure(",".join(names), status, said)
        return written[0].read_bytes() if written else b""


def _failure(device: str, status: int, said: str) -> InputError:
    lines = dict.fromkeys(line.strip() for line in said.split("\n") if not _CHATTER.match(line))
    reason = "\n    ".join(lines)[:MAX_SAID]
    message = f"ocloc cannot build the result for {device}: {reason or ending(status)}"
    hint = f"check that {device} is a device that has what the code uses"
    if unknown := _UNKNOWN_DEVICE.search(reason):
        hint = hint_for(unknown[1])
        if unknown[1] in DEVICES:
            hint = "this ocloc does not know that name; --mcpu makes SPIR-V for it without one"
        return InputError(Diagnostic(message, hint=hint))
    if "Double type is not supported" in reason:
        hint = "compute it in software, with --legal-floats=half,float"
    elif not reason or status < 0:
        hint = "the fault is likely ocloc's own: write this another way, or try a newer ocloc"
    return RejectedError(Diagnostic(message, hint=hint))
