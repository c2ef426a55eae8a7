"""What a SPIR-V binary requires: its extensions, and the lowest version that has all it uses."""

from __future__ import annotations

from collections.abc import Iterator

from .extensions import FLOORS
from .spirv_binary import Binary, Op, read_string, string_words

Version = tuple[int, int]

_EXTENSION, _EXECUTION_MODE, _CAPABILITY, _EXECUTION_MODE_ID = 10, 16, 17, 331
_FLOAT_CONTROLS2, _FAST_MATH_DEFAULT = 6029, 6028

# What the back end writes whatever the version, with the version that brought it.
_OPCODES = {
    321: ("OpSizeOf", (1, 1)),
    _EXECUTION_MODE_ID: ("OpExecutionModeId", (1, 2)),
    **dict.fromkeys(range(333, 367), ("a non-uniform group operation", (1, 3))),
    400: ("OpCopyLogical", (1, 4)),
    **dict.fromkeys(range(401, 404), ("a comparison of pointers", (1, 4))),
}
_CAPABILITIES = {
    58: ("the capability SubgroupDispatch", (1, 1)),
    59: ("a named barrier", (1, 1)),
    60: ("pipe storage", (1, 1)),
    **dict.fromkeys(range(61, 69), ("a non-uniform group operation", (1, 3))),
}
_EXECUTION_MODES = {
    33: ("an initializer kernel", (1, 1)),
    34: ("a finalizer kernel", (1, 1)),
    35: ("a required subgroup size", (1, 1)),
    36: ("a required number of subgroups", (1, 1)),
}


def extensions_of(binary: Binary) -> list[str]:
    return [read_string(op.words)[0].decode() for op in binary.ops if op.code == _EXTENSION]


def _floors(binary: Binary) -> Iterator[tuple[str, Version]]:
    for name in extensions_of(binary):
        if name in FLOORS:
            yield name, FLOORS[name]
    for code, words in binary.ops:
        if code in _OPCODES:
            yield _OPCODES[code]
        elif code == _CAPABILITY and words[0] in _CAPABILITIES:
            yield _CAPABILITIES[words[0]]
        elif code == _EXECUTION_MODE and words[1] in _EXECUTION_MODES:
            yield _EXECUTION_MODES[words[1]]
    yield "the module", (binary.version >> 16, binary.version >> 8 & 255)


def highest_floor(binary: Binary) -> tuple[str, Version]:
    """The thing in the module that needs the latest version, and that version."""
    return max(_floors(binary), key=lambda floor: floor[1])


def declare_float_controls(binary: Binary) -> None:
    """The back end sets `FPFastMathDefault` but may not declare it."""
    ops, capability = binary.ops, Op(_CAPABILITY, (_FLOAT_CONTROLS2,))
    is_used = any(op.code == _EXECUTION_MODE_ID and op.words[1] == _FAST_MATH_DEFAULT for op in ops)
    if not is_used or capability in ops:
        return
    missing = [capability]
    if "SPV_KHR_float_controls2" not in extensions_of(binary):
        missing.append(Op(_EXTENSION, string_words(b"SPV_KHR_float_controls2")))
    end = next(at for at, op in enumerate(ops) if op.code != _CAPABILITY)
    ops[end:end] = missing
