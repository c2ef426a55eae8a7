"""What a SPIR-V binary requires: its extensions, and the lowest version that has all it uses."""

from __future__ import annotations

from collections.abc import Iterator

from ...target.extensions import FLOORS
from ...target.profile import DEVICE_GLOBALS
from ...target.spirv_numbers import (
    DEVICE_GLOBAL_DECORATIONS,
    Capability,
    ExecutionMode,
    Opcode,
    through,
)
from .binary import Binary

Version = tuple[int, int]
_Floor = tuple[str, Version]


# What the back end writes whatever the version, with the version that brought it.
_OPCODES: dict[int, _Floor] = {
    Opcode.SizeOf: ("OpSizeOf", (1, 1)),
    Opcode.ExecutionModeId: ("OpExecutionModeId", (1, 2)),
    **dict.fromkeys(
        through(Opcode.GroupNonUniformElect, Opcode.GroupNonUniformQuadSwap),
        ("a non-uniform group operation", (1, 3)),
    ),
    Opcode.CopyLogical: ("OpCopyLogical", (1, 4)),
    **dict.fromkeys(through(Opcode.PtrEqual, Opcode.PtrDiff), ("a comparison of pointers", (1, 4))),
}
_CAPABILITIES: dict[int, _Floor] = {
    Capability.SubgroupDispatch: ("the capability SubgroupDispatch", (1, 1)),
    Capability.NamedBarrier: ("a named barrier", (1, 1)),
    Capability.PipeStorage: ("pipe storage", (1, 1)),
    **dict.fromkeys(
        through(Capability.GroupNonUniform, Capability.GroupNonUniformQuad),
        ("a non-uniform group operation", (1, 3)),
    ),
}
_EXECUTION_MODES: dict[int, _Floor] = {
    ExecutionMode.Initializer: ("an initializer kernel", (1, 1)),
    ExecutionMode.Finalizer: ("a finalizer kernel", (1, 1)),
    ExecutionMode.SubgroupSize: ("a required subgroup size", (1, 1)),
    ExecutionMode.SubgroupsPerWorkgroup: ("a required number of subgroups", (1, 1)),
}


def _floors(binary: Binary) -> Iterator[_Floor]:
    for name in binary.extensions():
        if name in FLOORS:
            yield name, FLOORS[name]
    for code, words in binary.ops:
        if code in _OPCODES:
            yield _OPCODES[code]
        elif code == Opcode.Capability and words[0] in _CAPABILITIES:
            yield _CAPABILITIES[words[0]]
        elif code == Opcode.ExecutionMode and words[1] in _EXECUTION_MODES:
            yield _EXECUTION_MODES[words[1]]
    yield "the module", binary.version


def highest_floor(binary: Binary) -> _Floor:
    """The thing in the module that needs the latest version, and that version."""
    return max(_floors(binary), key=lambda floor: floor[1])


def declare_what_is_used(binary: Binary) -> None:
    """The back end writes some modes, decorations and atomics without what they require."""
    modes = (words[1] for words in binary.listed(Opcode.ExecutionModeId))
    if ExecutionMode.FPFastMathDefault in modes:
        binary.require(Capability.FloatControls2, "SPV_KHR_float_controls2")
    if any(map(binary.decorated, DEVICE_GLOBAL_DECORATIONS)):
        binary.require(Capability.GlobalVariableDecorationsINTEL, DEVICE_GLOBALS)
    longs = [words[0] for words in binary.listed(Opcode.TypeInt) if words[1] == 64]
    atomics = through(Opcode.AtomicExchange, Opcode.AtomicXor)
    if any(code in atomics and words[0] in longs for code, words in binary.ops):
        binary.require(Capability.Int64Atomics)
