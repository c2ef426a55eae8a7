"""What a SPIR-V binary requires: its extensions, and the lowest version that has all it uses."""

from __future__ import annotations

from collections.abc import Iterator

from ...target.extensions import FLOORS
from ...target.spirv_numbers import (
    Capability,
    ExecutionMode,
    Opcode,
    through,
)
from .binary import Binary, Op, string_words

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
    yield "the module", (binary.version >> 16, binary.version >> 8 & 255)


def highest_floor(binary: Binary) -> _Floor:
    """The thing in the module that needs the latest version, and that version."""
    return max(_floors(binary), key=lambda floor: floor[1])


def declare_float_controls(binary: Binary) -> None:
    """The back end sets `FPFastMathDefault` but may not declare it."""
    ops, capability = binary.ops, Op(Opcode.Capability, (Capability.FloatControls2,))
    is_used = any(
        op.code == Opcode.ExecutionModeId and op.words[1] == ExecutionMode.FPFastMathDefault
        for op in ops
    )
    if not is_used or capability in ops:
        return
    missing = [capability]
    if "SPV_KHR_float_controls2" not in binary.extensions():
        missing.append(Op(Opcode.Extension, string_words(b"SPV_KHR_float_controls2")))
    end = next(at for at, op in enumerate(ops) if op.code != Opcode.Capability)
    ops[end:end] = missing
