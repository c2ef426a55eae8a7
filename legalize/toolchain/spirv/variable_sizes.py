"""Keeps each variable and `alloca` as large as the IR says.

The back end gives one the type that it guesses from a use, such as a `phi` or the load of a
pointer, and so may shrink an array to a byte. The true size goes through it as a decoration.
"""

from __future__ import annotations

import re
from contextlib import suppress

from ...ir.instructions import Alloca
from ...ir.layout import DataLayout, UnsizedTypeError
from ...ir.module import Module
from ...ir.types import I8, PTR, Type, array_type, int_type, struct_type, vector_type
from ...support.diagnostics import InternalError
from ...target.spirv_numbers import (
    Decoration,
    Opcode,
    StorageClass,
)
from .binary import Binary, Op, read_string

#: The number of no decoration.
_SIZE = 0x7FFF_FFFE
_DECORATIONS = re.compile(r', !spirv\.Decorations (!\d+)|"[^"]*"')


def mark(module: Module, layout: DataLayout) -> None:
    for variable in module.globals:
        definition, ty = variable.definition, variable.definition.type
        if definition.value and not definition.is_alias:
            with suppress(UnsizedTypeError):
                definition.suffix = _decorated(module, definition.suffix, layout.alloc_size(ty))
                definition.default_alignment(layout.alignment(ty).abi)
                variable.changed = True
    for function in module.functions:
        for i in function.instructions() if " = alloca " in function.text else ():
            if isinstance(i, Alloca) and not i.operands:
                with suppress(UnsizedTypeError):
                    i.metadata = _decorated(module, i.metadata, layout.alloc_size(i.allocated))
                    function.changed = True


def _decorated(module: Module, attachments: str, size: int) -> str:
    if not 0 < size < 1 << 32:  # a decoration holds one word
        return attachments
    nodes = [f"!{{i32 {_SIZE}, i32 {size}}}"]
    for given in filter(None, _DECORATIONS.findall(attachments)):
        nodes += re.findall(r"!\d+", module.metadata.body(given))
    others = _DECORATIONS.sub(lambda found: "" if found[1] else found[0], attachments)
    return f", !spirv.Decorations !{{{', '.join(nodes)}}}{others}"


def restore(binary: Binary, layout: DataLayout) -> None:
    """A variable of another size is declared anew, and its old id names a cast of the new one."""
    sizes = {op.words[0]: op.words[2] for op in binary.ops if _is_decoration(op, _SIZE)}
    if not sizes:
        return
    binary.ops = [op for op in binary.ops if not _is_decoration(op, _SIZE)]
    held = _held_types(binary)
    variables = (op for op in binary.ops if op.code == Opcode.Variable and op.words[1] in sizes)
    misfits = [v for v in variables if layout.alloc_size(held[v.words[0]]) != sizes[v.words[1]]]
    if misfits:
        _replace(binary, _as_bytes(binary, misfits, sizes))


def _is_decoration(op: Op, decoration: int) -> bool:
    return op.code == Opcode.Decorate and op.words[1] == decoration


def _held_types(binary: Binary) -> dict[int, Type]:
    """For each pointer type, one that is laid out like what it points to."""
    packed = {op.words[0] for op in binary.ops if _is_decoration(op, Decoration.CPacked)}
    numbers, types, held = dict[int, int](), dict[int, Type](), dict[int, Type]()
    for code, words in binary.ops:
        if code == Opcode.Constant:
            numbers[words[1]] = words[2]
        elif code in (Opcode.TypeBool, Opcode.TypeInt, Opcode.TypeFloat):
            types[words[0]] = I8 if code == Opcode.TypeBool else int_type(words[1])
        elif code == Opcode.TypeVector:
            types[words[0]] = vector_type(words[2], types.get(words[1], PTR))
        elif code == Opcode.TypeArray:
            types[words[0]] = array_type(numbers.get(words[2], 0), types.get(words[1], PTR))
        elif code == Opcode.TypeStruct:
            members = (types.get(member, PTR) for member in words[1:])
            types[words[0]] = struct_type(members, words[0] in packed)
        elif code == Opcode.TypePointer:
            held[words[0]] = types.get(words[2], PTR)
    return held


def _as_bytes(binary: Binary, variables: list[Op], sizes: dict[int, int]) -> dict[int, Op]:
    """By id, a new variable that is an array of bytes."""
    byte, word = binary.integer_type(8), binary.integer_type(32)
    made, declarations = dict[int, Op](), list[Op]()
    for _, (_, old, storage_class, *initializer) in variables:
        if initializer:
            raise InternalError.because("LLVM's back end has resized an initialized variable")
        length, array, pointer, new = (binary.new_id() for _ in range(4))
        declarations += [
            Op(Opcode.Constant, [word, length, sizes[old]]),
            Op(Opcode.TypeArray, [array, byte, length]),
            Op(Opcode.TypePointer, [pointer, storage_class, array]),
        ]
        made[old] = Op(Opcode.Variable, [pointer, new, storage_class])
    binary.declare(*declarations)
    return made


def _replace(binary: Binary, variables: dict[int, Op]) -> None:
    new_ids = {old: variable.words[1] for old, variable in variables.items()}
    ops, casts = list[Op](), list[Op]()
    for op in binary.ops:
        if op.code != Opcode.Variable:  # a function's variables must come first, and together
            ops += casts
            casts.clear()
        if op.code == Opcode.Variable and op.words[1] in variables:
            ty, old, storage_class = op.words[:3]
            ops.append(variables[old])
            if storage_class == StorageClass.Function:
                casts.append(Op(Opcode.Bitcast, [ty, old, new_ids[old]]))
            else:
                ops.append(Op(Opcode.SpecConstantOp, [ty, old, Opcode.Bitcast, new_ids[old]]))
        else:
            ops.append(_redirected(op, new_ids))
    binary.ops = ops


def _redirected(op: Op, new_ids: dict[int, int]) -> Op:
    """Names, decorations and a kernel's interface belong to the variable, and not to its cast."""
    if op.code in (Opcode.Name, Opcode.Decorate):
        return Op(op.code, [new_ids.get(op.words[0], op.words[0]), *op.words[1:]])
    if op.code == Opcode.EntryPoint:
        interface = read_string(op.words[2:])[1]
        head = op.words[: len(op.words) - len(interface)]
        return Op(op.code, [*head, *(new_ids.get(id_, id_) for id_ in interface)])
    return op
