"""Mends, in the binary, what the back end makes of OpenCL's builtins and of names like theirs."""

from __future__ import annotations

from collections.abc import Callable

from ..ir.mangling import source_name
from ..target.builtins import HIDDEN, PRINTF, RELAXED_PRINTF
from .spirv_binary import Binary, Op, read_string, string_words

# The numbers of the SPIR-V specification.
_NAME, _ENTRY_POINT, _CONSTANT, _CONSTANT_NULL, _DECORATE = 5, 15, 43, 46, 71
_FUNCTION, _CALL = 54, 57
_QUERY_FORMAT, _QUERY_ORDER, _ADD = 101, 102, 128
_EXTENSION, _EXT_INST_IMPORT, _EXT_INST, _CAPABILITY = 10, 11, 12, 17
_LINKAGE, _IMPORT, _PRINTF = 41, 1, 184
#: SPIR-V counts from 0, and OpenCL C from `CLK_SNORM_INT8` and `CLK_R`.
_FIRST_CHANNELS = {_QUERY_FORMAT: 0x10D0, _QUERY_ORDER: 0x10B0}


def correct_builtins(binary: Binary) -> None:
    binary.ops = list(map(_null_without_operands, binary.ops))
    _print(binary)
    _query_channel_orders(binary)
    _number_channels_as_opencl(binary)
    binary.ops = list(map(_with_true_name, binary.ops))


def _null_without_operands(op: Op) -> Op:
    """A null event gets its type as one more operand for each further use."""
    return Op(op.code, op.words[:2]) if op.code == _CONSTANT_NULL else op


def _is_linkage(op: Op) -> bool:
    return op.code == _DECORATE and op.words[1] == _LINKAGE


def _with_true_name(op: Op) -> Op:
    """`spirv-prepare` hides the functions that the back end would take for builtins."""
    if op.code not in (_NAME, _ENTRY_POINT) and not _is_linkage(op):
        return op
    start = 1 if op.code == _NAME else 2
    name, rest = read_string(op.words[start:])
    return Op(
        op.code, [*op.words[:start], *string_words(name.removeprefix(HIDDEN.encode())), *rest]
    )


def replace_import(binary: Binary, name: str, replace: Callable[..., Op]) -> bool:
    """Turn each call into `replace(type, result, *arguments)`, and say if there was any."""
    imports = {
        op.words[0]
        for op in filter(_is_linkage, binary.ops)
        if op.words[-1] == _IMPORT and _imported_name(op) == name
    }
    if not imports:
        return False
    kept, is_in_import, removed = [], False, set[int]()
    for op in binary.ops:
        if op.code == _FUNCTION:
            is_in_import = op.words[1] in imports
        if is_in_import:
            removed.update(op.words[1:2])
        elif op.code == _CALL and op.words[2] in imports:
            kept.append(replace(*op.words[:2], *op.words[3:]))
        else:
            kept.append(op)
    binary.ops = [
        op for op in kept if op.code not in (_NAME, _DECORATE) or op.words[0] not in removed
    ]
    return True


def _imported_name(linkage: Op) -> str:
    symbol = read_string(linkage.words[2:])[0].decode("latin-1")
    return source_name(symbol).partition(".")[0]  # which is how overloads of a stand-in differ


def _query_channel_orders(binary: Binary) -> None:
    """The back end lacks `get_image_channel_order` by any name, and imports it."""
    replace_import(binary, "get_image_channel_order", lambda *words: Op(_QUERY_ORDER, words))


def _print(binary: Binary) -> None:
    """The back end mostly dies on `printf`, so `spirv-prepare` gives it a stand-in."""
    sets = {
        read_string(op.words[1:])[0]: op.words[0]
        for op in binary.ops
        if op.code == _EXT_INST_IMPORT
    }

    def printf(ty: int, result: int, *arguments: int) -> Op:
        return Op(_EXT_INST, [ty, result, sets[b"OpenCL.std"], _PRINTF, *arguments])

    replace_import(binary, PRINTF, printf)
    if replace_import(binary, RELAXED_PRINTF, printf):
        at = next(at for at, op in enumerate(binary.ops) if op.code != _CAPABILITY)
        binary.ops.insert(
            at, Op(_EXTENSION, string_words(b"SPV_EXT_relaxed_printf_string_address_space"))
        )


def _number_channels_as_opencl(binary: Binary) -> None:
    """The back end gives SPIR-V's number for a channel's type as that of OpenCL C."""
    ops, constants = [], []
    for op in binary.ops:
        if op.code in _FIRST_CHANNELS:
            (ty, result, image), number, first = op.words, binary.new_id(), binary.new_id()
            constants.append(Op(_CONSTANT, [ty, first, _FIRST_CHANNELS[op.code]]))
            ops += [Op(op.code, [ty, number, image]), Op(_ADD, [ty, result, number, first])]
        else:
            ops.append(op)
    if constants:
        at = next(at for at, op in enumerate(ops) if op.code == _FUNCTION)
        binary.ops = [*ops[:at], *constants, *ops[at:]]
