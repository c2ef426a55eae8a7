"""The calls to builtins that are left after the lowerings, and yet are not known to be right."""

from __future__ import annotations

from legalize.ir.instructions import Call
from legalize.ir.mangling import demangle
from legalize.ir.values import ConstantInt
from legalize.support.diagnostics import UnsupportedError
from legalize.target.opencl import (
    IMAGE_READS,
    IMAGE_WRITES,
    NON_UNIFORM,
    called_entry,
    callee_of,
    is_supplied_by_device,
    names,
)
from legalize.target.profile import Spirv

from ..table import Device
from .calls import MANGLING_HINT, instruction_of, name_of
from .memory import named_pointee
from .printing import RELAXED, has_relaxed_format

_ROTATIONS = names("sub_group_", "- clustered_", "rotate")
#: The extension that a builtin needs, by the start of its name.
_EXTENSIONS = {
    **dict.fromkeys(_ROTATIONS, "SPV_KHR_subgroup_rotate"),
    "clock_read_": "SPV_KHR_shader_clock",
    **dict.fromkeys(
        names("intel_sub_group_", "shuffle block_read block_write"), "SPV_INTEL_subgroups"
    ),
    "intel_sub_group_media_block_": "SPV_INTEL_media_block_io",
    "intel_work_group_barrier_": "SPV_INTEL_split_barrier",
}
#: The back end picks their instruction by the first parameter in the mangled name.
_TYPED_BY_NAME = frozenset(
    [
        *names("work_group_ sub_group_", "reduce_ scan_inclusive_ scan_exclusive_", "add min max"),
        *IMAGE_READS,
        "async_work_group_strided_copy",
    ]
)


def check_call(device: Device, call: Call) -> None:
    """Text may go to another consumer than the back end, and so is never refused."""
    context, module = device.context, device.context.module
    spirv, callee = context.target.profile.spirv, callee_of(module, call)
    if not (device.writes_spirv and spirv and callee and is_supplied_by_device(module, callee)):
        return
    name = name_of(call)
    _require_features(spirv, name, call)
    if instruction_of(call) == "GroupAsyncCopy" and not named_pointee(call):
        hint = "declare it under a mangled name, as a function that is no template"
        raise UnsupportedError(f"the name @{callee.name} does not say what it copies", hint)
    if not called_entry(module, call):
        return
    if name in _TYPED_BY_NAME and not demangle(callee.name):
        raise UnsupportedError(f"the name {name} does not say which overload it is", MANGLING_HINT)
    if _names_a_mipmap_level(name, call):
        reason = f"LLVM's SPIR-V back end drops the mipmap level or the gradients of {name}"
        raise UnsupportedError(reason, "make an image of each level, and use the form without one")
    if name == "__translate_sampler_initializer" and not isinstance(call.arguments[0], ConstantInt):
        hint = "make it a constant, or pass the sampler to the kernel"
        raise UnsupportedError("a sampler is made of flags that are known only at run time", hint)


def _require_features(spirv: Spirv, name: str, call: Call) -> None:
    needed = [extension for start, extension in _EXTENSIONS.items() if name.startswith(start)]
    subject = name
    if has_relaxed_format(call):
        needed = [RELAXED]
        subject = "printf with a format outside constant memory"
    for extension in needed:
        if not spirv.extensions.allows(extension):
            hint = f"if the device has it, allow it with --spirv-ext=+{extension}"
            raise UnsupportedError(f"{subject} needs the extension {extension}", hint)
    if name in NON_UNIFORM and spirv.version < (1, 3):
        raise UnsupportedError(f"{name} needs SPIR-V 1.3", "ask for it with --spirv-version=1.3")


def _names_a_mipmap_level(name: str, call: Call) -> bool:
    return name in (*IMAGE_READS, *IMAGE_WRITES) and len(call.arguments) > 3
