"""Mends, in the binary, what the back end makes of OpenCL's builtins."""

from __future__ import annotations

from collections.abc import Callable

from ...ir.mangling import source_name
from ...target.builtins import PRINTF, RELAXED_PRINTF
from ...target.spirv_numbers import (
    Opcode,
)
from .binary import Binary, Op, read_string
from .spelt_instructions import write_spelt_instructions

#: Its number in the extended instruction set `OpenCL.std`.
_PRINTF = 184
#: SPIR-V counts from 0, and OpenCL C from `CLK_SNORM_INT8` and `CLK_R`.
_FIRST_CHANNELS: dict[int, int] = {Opcode.ImageQueryFormat: 0x10D0, Opcode.ImageQueryOrder: 0x10B0}


def correct_builtins(binary: Binary) -> None:
    binary.ops = list(map(_null_without_operands, binary.ops))
    _print(binary)
    _query_channel_orders(binary)
    _number_channels_as_opencl(binary)
    write_spelt_instructions(binary)  # last, since their channels keep SPIR-V's numbers


def _null_without_operands(op: Op) -> Op:
    """A null event gets its type as one more operand for each further use."""
    return Op(op.code, op.words[:2]) if op.code == Opcode.ConstantNull else op


def replace_import(binary: Binary, name: str, replace: Callable[..., Op]) -> bool:
    """`Binary.replace_calls` for each overload, which for a stand-in differ by a suffix."""
    return binary.replace_calls(lambda x: source_name(x).partition(".")[0] == name, replace)


def _query_channel_orders(binary: Binary) -> None:
    """The back end lacks `get_image_channel_order` by any name, and imports it."""
    replace_import(
        binary, "get_image_channel_order", lambda *words: Op(Opcode.ImageQueryOrder, words)
    )


def _print(binary: Binary) -> None:
    """The back end mostly dies on `printf`, so `spirv-prepare` gives it a stand-in."""
    sets = {
        read_string(op.words[1:])[0]: op.words[0]
        for op in binary.ops
        if op.code == Opcode.ExtInstImport
    }

    def printf(ty: int, result: int, *arguments: int) -> Op:
        return Op(Opcode.ExtInst, [ty, result, sets[b"OpenCL.std"], _PRINTF, *arguments])

    replace_import(binary, PRINTF, printf)
    if replace_import(binary, RELAXED_PRINTF, printf):
        binary.require(None, "SPV_EXT_relaxed_printf_string_address_space")


def _number_channels_as_opencl(binary: Binary) -> None:
    """The back end gives SPIR-V's number for a channel's type as that of OpenCL C."""
    ops, constants = [], []
    for op in binary.ops:
        if op.code in _FIRST_CHANNELS:
            (ty, result, image), number, first = op.words, binary.new_id(), binary.new_id()
            constants.append(Op(Opcode.Constant, [ty, first, _FIRST_CHANNELS[op.code]]))
            ops += [Op(op.code, [ty, number, image]), Op(Opcode.IAdd, [ty, result, number, first])]
        else:
            ops.append(op)
    if constants:
        at = next(at for at, op in enumerate(ops) if op.code == Opcode.Function)
        binary.ops = [*ops[:at], *constants, *ops[at:]]
