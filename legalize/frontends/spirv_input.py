"""Looks at a user's SPIR-V without the translator: is it whole, and does it need anything?"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from contextlib import contextmanager

from ..support.diagnostics import Diagnostic, InputError
from ..target.extensions import IRREPLACEABLE, LOWERED, spelt
from ..target.profile import Profile
from ..target.spirv_numbers import Capability, Opcode
from ..toolchain.source import SPIRV_MAGIC
from ..toolchain.spirv import audit
from ..toolchain.spirv.binary import Binary
from .interface import Interface

_HEADER_BYTES = 20
_VERSIONS = [(1, minor) for minor in range(7)]


def _damaged(reason: str) -> InputError:
    return InputError(Diagnostic(f"the SPIR-V is damaged: {reason}", hint="spirv-val may say more"))


@contextmanager
def trusting_operands() -> Iterator[None]:
    """Around code that follows the ids and operands of a user's binary, which nothing has
    validated. Raises `InputError`."""
    try:
        yield
    except (ValueError, LookupError, ZeroDivisionError):
        raise _damaged("an instruction has wrong operands") from None


def parsed(data: bytes) -> Binary:
    """Raises `InputError`."""
    if len(data) % 4 or len(data) < _HEADER_BYTES:
        raise _damaged(f"{len(data)} bytes cannot be a header and whole words")
    if data.startswith(SPIRV_MAGIC[1]):
        words = array("I", data)
        words.byteswap()
        data = words.tobytes()
    binary = Binary(data)
    if binary.encode()[_HEADER_BYTES:] != data[_HEADER_BYTES:]:
        raise _damaged("an instruction has a wrong length, or the file is cut short")
    if binary.version not in _VERSIONS:
        raise _damaged(f"there is no version {spelt(binary.version)}")
    with trusting_operands():
        _require_whole(binary)
        # Whatever else looks at the binary may then count on its operands.
        Interface.of(binary), audit.lacking_types(binary, Profile()), binary.extensions()
    return binary


def _require_whole(binary: Binary) -> None:
    capabilities = {words[0] for words in binary.listed(Opcode.Capability)}
    if Capability.Shader in capabilities and Capability.Kernel not in capabilities:
        message = "this SPIR-V is a shader, as for Vulkan or OpenGL"
        raise InputError(Diagnostic(message, hint="only OpenCL's and SYCL's kernels can be read"))
    if len(binary.listed(Opcode.MemoryModel)) != 1:
        raise _damaged("it has no memory model, or several")
    functions = {words[1] for words in binary.listed(Opcode.Function)}
    if len(functions) != len(binary.listed(Opcode.FunctionEnd)):
        raise _damaged("a function does not end")
    called = {words[2] for words in binary.listed(Opcode.FunctionCall)}
    if not functions.issuperset([*called, *binary.kernels().values()]):
        raise _damaged("a function is missing")


def carried_extensions(binary: Binary, names_a_device: bool) -> list[str]:
    """Those that its producer chose. Only a named device is known to lack any."""
    known = IRREPLACEABLE if names_a_device else IRREPLACEABLE | LOWERED
    return [name for name in binary.extensions() if name in known]


def suits(binary: Binary, profile: Profile) -> bool:
    """Whether it has nothing that the device is known to lack. An extension that we never write,
    such as one for hints, is between the module's producer and the driver."""
    assert profile.spirv
    lacking = audit.lacking_extensions(binary, profile.spirv)
    return (
        binary.version <= profile.spirv.version
        and not audit.lacking_types(binary, profile)
        and (IRREPLACEABLE | LOWERED).isdisjoint(lacking)
    )
