"""Mends, in the binary, the faults of the back end that no IR can steer it round."""

from __future__ import annotations

from ...target.profile import ANY_WIDTH, ANY_WIDTH_TO_DRIVERS, NO_WRAP
from ...target.spirv_numbers import (
    Decoration,
    Opcode,
    through,
)
from .binary import Binary, Op, read_string, string_words
from .builtin_corrections import correct_builtins
from .pointer_types import with_pointer_casts


def _unsigned_alignment(op: Op) -> Op:
    """An `alloca` aligned to 128 bytes is decorated with -128, and runtimes crash."""
    if op.code != Opcode.Decorate or op.words[1] != Decoration.Alignment:
        return op
    target, decoration, alignment = op.words
    return Op(op.code, [target, decoration, alignment & -alignment])


def _spell_out_zeros(ops: list[Op]) -> list[Op]:
    """The back end writes 0 as `OpConstantNull`, which cannot be the number of a field. It makes
    such an index by itself, of a zero offset into a struct."""
    words = {op.words[0] for op in ops if op.code == Opcode.TypeInt and op.words[1] == 32}
    return [
        Op(Opcode.Constant, [*op.words[:2], 0])
        if op.code == Opcode.ConstantNull and op.words[0] in words
        else op
        for op in ops
    ]


def _without_empty_copies(ops: list[Op]) -> list[Op]:
    """A constant size of zero is invalid, and the back end folds constants that we leave."""
    constants = (op for op in ops if op.code in (Opcode.Constant, Opcode.ConstantNull))
    zeros = {op.words[1] for op in constants if not any(op.words[2:])}
    return [op for op in ops if op.code != Opcode.CopyMemorySized or op.words[2] not in zeros]


def _with_specialized_composites(ops: list[Op]) -> list[Op]:
    """An address in an initializer is a specialization constant, and so is whatever holds one."""
    specialized, mended = set[int](), []
    for code, words in ops:
        is_holder = code == Opcode.ConstantComposite and not specialized.isdisjoint(words[2:])
        mended.append(Op(Opcode.SpecConstantComposite if is_holder else code, words))
        if mended[-1].code in through(Opcode.SpecConstantTrue, Opcode.SpecConstantOp):
            specialized.add(words[1])
    return mended


def _declares(op: Op, extension: str) -> bool:
    return op.code == Opcode.Extension and read_string(op.words)[0] == extension.encode()


def _without_the_wrapping_extension(binary: Binary) -> list[Op]:
    """The back end passes `nsw` on only with this extension, which became part of SPIR-V 1.4."""
    return [op for op in binary.ops if binary.version < (1, 4) or not _declares(op, NO_WRAP)]


def _named_for_drivers(op: Op) -> Op:
    """IGC knows the extension for integers of any width only by its `SPV_INTEL_` name."""
    is_renamed = _declares(op, ANY_WIDTH)
    return Op(op.code, string_words(ANY_WIDTH_TO_DRIVERS.encode())) if is_renamed else op


def correct(binary: Binary) -> None:
    binary.ops = list(map(_named_for_drivers, _without_the_wrapping_extension(binary)))
    correct_builtins(binary)
    binary.ops = list(map(_unsigned_alignment, _without_empty_copies(binary.ops)))
    binary.ops = _with_specialized_composites(_spell_out_zeros(with_pointer_casts(binary)))
