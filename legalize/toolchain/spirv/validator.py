"""Checks SPIR-V with `spirv-val`."""

from __future__ import annotations

import re
import shutil

from ...support.diagnostics import Diagnostic, RejectedError
from ...target.extensions import spelt
from ...target.profile import DEVICE_GLOBALS
from ...target.spirv_numbers import (
    DEVICE_GLOBAL_DECORATIONS,
    Capability,
    Opcode,
)
from ..tools import MAX_SAID, ending, run
from .binary import Binary, Op, read_string
from .requirements import Version

#: The numbers below this are the core specification's, and those from it on an extension's.
_FIRST_EXTENDED = 4096
_UNKNOWN_NUMBER = re.compile(r"Invalid (?:opcode|[\w -]+ operand): (\d+)")
#: What a validator says of a right module, when it has the extension's names but not its rules.
_MISJUDGED = {
    "SPV_EXT_optnone": r"OptNoneINTEL\(6094\) requires",
    "SPV_EXT_relaxed_printf_string_address_space": r"expected Format storage class",
    # It takes the clock's capability to imply `Shader`, and applies the rules for shaders.
    "SPV_KHR_shader_clock": r"must be structured|ReadClockKHR|Shader",
    "SPV_INTEL_function_pointers": r"Invalid use of function type|FunctionPointer|CodeSection",
    "SPV_INTEL_memory_access_aliasing": r"Alias\w+INTEL",
}
#: A validator from this year on has the rules of those extensions.
_KNOWS_THE_RULES = 2026


def has_validator() -> bool:
    return bool(shutil.which("spirv-val"))


def validate(binary: bytes, version: Version, seconds: float) -> list[Diagnostic]:
    """A warning if the validator is too old to say. Raises `RejectedError`."""
    module = Binary(binary)
    # Its time grows with the square of how often a name recurs, and no rule depends on names.
    module.ops = [
        op for op in module.ops if op.code != Opcode.Name and not _is_of_device_globals(op)
    ]
    arguments = "--target-env", "spv" + spelt(version), "-"
    status, said = run("spirv-val", *arguments, seconds=seconds, given=module.encode())
    if not status:
        return []
    said = re.sub(r"^error: (line )?\d+: ", "", said, flags=re.M)
    if beyond := _beyond_the_validator(said, module.extensions(), seconds):
        message = f"the result is not validated: spirv-val is too old for {' or '.join(beyond)}"
        return [Diagnostic(message, "warning", hint="install a newer one, or pass --no-validate")]
    reason = ": ".join(line.strip(" .") for line in said.split("\n") if line.strip())
    message = f"spirv-val rejects the result: {reason[:MAX_SAID] or ending(status)}"
    hint = "write this another way and report it; --no-validate writes the module as it is"
    if needed := re.search(r"requires SPIR-V (?:version )?(1\.\d)", said):
        hint = f"if the device takes it, pass --spirv-version={needed[1]}"
    raise RejectedError(Diagnostic(message, hint=hint))


def _is_of_device_globals(op: Op) -> bool:
    """No validator knows their extension, and each would stop at it."""
    if op.code == Opcode.Capability:
        return op.words[0] == Capability.GlobalVariableDecorationsINTEL
    if op.code == Opcode.Extension:
        return read_string(op.words)[0] == DEVICE_GLOBALS.encode()
    return op.code == Opcode.Decorate and op.words[1] in DEVICE_GLOBAL_DECORATIONS


def _beyond_the_validator(said: str, used: list[str], seconds: float) -> list[str]:
    """The extensions that may be all that the validator objects to."""
    if (unknown := _UNKNOWN_NUMBER.search(said)) and int(unknown[1]) >= _FIRST_EXTENDED:
        return used
    suspects = [name for name in used if name in _MISJUDGED and re.search(_MISJUDGED[name], said)]
    if not suspects:
        return []
    year = re.search(r"(20\d\d)\.\d", run("spirv-val", "--version", seconds=seconds)[1])
    return suspects if year and int(year[1]) < _KNOWS_THE_RULES else []
