"""The instructions that the back end lacks, or writes wrongly. It sees their `__spirv_*` spellings
as plain imports, and each call becomes the instruction here."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ...support.diagnostics import Diagnostic, RejectedError
from ...target.spirv_numbers import Capability, ImageOperands, Opcode, through
from ...target.spirv_spellings import spelling_of
from .binary import Binary, Op

_PIPES = through(Opcode.ReadPipe, Opcode.GroupCommitWritePipe)
_IMAGE_QUERIES = through(Opcode.ImageQueryFormat, Opcode.ImageQuerySamples)
_PLAIN = (
    Opcode.AtomicIDecrement,
    Opcode.AtomicIIncrement,
    Opcode.BitCount,
    Opcode.EnqueueMarker,
    Opcode.FMod,
    Opcode.GenericPtrMemSemantics,
    Opcode.SMod,
    Opcode.VectorExtractDynamic,
    Opcode.VectorInsertDynamic,
    Opcode.VectorTimesScalar,
    *(code for code in Opcode if code in _PIPES or code in _IMAGE_QUERIES),
)
#: Where the mask of image operands stands among the arguments. It is a literal.
_IMAGE_ACCESSES = {Opcode.ImageRead: 2, Opcode.ImageSampleExplicitLod: 2, Opcode.ImageWrite: 3}
_REQUIREMENTS = {
    Opcode.GroupNonUniformQuadBroadcast: (Capability.GroupNonUniformQuad, ""),
    Opcode.GroupNonUniformQuadSwap: (Capability.GroupNonUniformQuad, ""),
    Opcode.GroupNonUniformRotateKHR: (
        Capability.GroupNonUniformRotateKHR,
        "SPV_KHR_subgroup_rotate",
    ),
}
_OPCODES = {code.name: code for code in (*_PLAIN, *_IMAGE_ACCESSES, *_REQUIREMENTS)}
_OPCODES["AtomicCompareExchangeWeak"] = Opcode.AtomicCompareExchange  # SPIR-V 1.4 dropped it


def opcode_of(symbol: str) -> Opcode | None:
    """None unless a call to `symbol` becomes an instruction here."""
    return _OPCODES.get(spelling_of(symbol).instruction)


def write_spelt_instructions(binary: Binary) -> None:
    used = dict.fromkeys(filter(None, map(opcode_of, binary.imports().values())))
    for code in used:
        binary.replace_calls(partial(_spells, code), partial(_instruction, binary, code))
        if code in _REQUIREMENTS:
            binary.require(*_REQUIREMENTS[code])
    if Opcode.ImageSampleExplicitLod in used:
        _drop_signatures_with_sampled_images(binary)


def _drop_signatures_with_sampled_images(binary: Binary) -> None:
    """Those of the imports that are gone. PoCL crashes on one, even if nothing uses it."""
    sampled = {words[0] for words in binary.listed(Opcode.TypeSampledImage)}
    signatures = binary.listed(Opcode.TypeFunction)
    dead = {id_ for id_, *types in signatures if sampled.intersection(types)}
    dead -= {words[3] for words in binary.listed(Opcode.Function)}
    binary.ops = [
        op for op in binary.ops if op.code != Opcode.TypeFunction or op.words[0] not in dead
    ]


def _spells(code: Opcode, symbol: str) -> bool:
    return opcode_of(symbol) is code


def _instruction(binary: Binary, code: Opcode, ty: int, result: int, *arguments: int) -> Op:
    operands = list(arguments)
    if (at := _IMAGE_ACCESSES.get(code)) and operands[at:]:
        operands[at : at + 1] = _image_operands(binary, operands[at])
    is_void = any(words[0] == ty for words in binary.listed(Opcode.TypeVoid))
    return Op(code, operands if is_void else [ty, result, *operands])


def _image_operands(binary: Binary, id_: int) -> Sequence[int]:
    mask = binary.number(id_)
    if mask is None:
        message = "the mask of an image's operands is known only at run time"
        raise RejectedError(Diagnostic(message, hint="make it a constant"))
    # In OpenCL the image's format gives the sign. These need SPIR-V 1.4, and `ocloc` fails on them.
    mask &= ~(ImageOperands.SignExtend | ImageOperands.ZeroExtend)
    return [mask] if mask else []
