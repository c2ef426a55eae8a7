"""Debian 12's `ocloc` cannot build a lane loaded from a builtin variable, nor an explicit generic
cast of anything but bytes. `icpx` and the back end both write these.

They are mended in the binary, so that this also serves a module that needs nothing else.
"""

from __future__ import annotations

from ...target.spirv_numbers import Decoration, Opcode, StorageClass
from .binary import TYPES, Binary, Op

_STEPPING_CHAINS = (Opcode.PtrAccessChain, Opcode.InBoundsPtrAccessChain)
_STEPS = (Opcode.Bitcast, Opcode.AccessChain, Opcode.InBoundsAccessChain, *_STEPPING_CHAINS)
#: Their literals could be taken for an id.
_WITHOUT_ADDRESSES = (
    Opcode.Constant,
    Opcode.CompositeExtract,
    Opcode.Line,
    Opcode.Decorate,
    Opcode.Name,
    Opcode.Capability,
    Opcode.ExecutionMode,
)


def mend(binary: Binary) -> None:
    _LaneLoads(binary).mend()
    _cast_bytes_only(binary)


class _LaneLoads:
    """`ocloc` aborts unless a builtin variable is loaded whole."""

    def __init__(self, binary: Binary) -> None:
        self._binary, self._types = binary, binary.types()
        self._numbers = {words[1]: words[2] for words in binary.listed(Opcode.Constant)}
        self._numbers |= {words[1]: 0 for words in binary.listed(Opcode.ConstantNull)}
        builtin = binary.decorated(Decoration.BuiltIn)
        #: The type of each variable that is a vector.
        self._vectors = {
            variable: self._pointee(ty)
            for ty, variable, *_ in binary.listed(Opcode.Variable)
            if variable in builtin and self._types[self._pointee(ty)].code == Opcode.TypeVector
        }
        #: For each address in one: the variable, the offset in bytes, and what it points to.
        self._places = {variable: (variable, 0, ty) for variable, ty in self._vectors.items()}

    def mend(self) -> None:
        ops = [new for op in self._binary.ops for new in self._visit(op)]
        unused = self._places.keys() - self._vectors.keys()
        if not unused:
            return

        def goes(op: Op) -> bool:
            at = (
                0 if op.code in (Opcode.Name, Opcode.Decorate) else 1 if op.code in _STEPS else None
            )
            return at is not None and op.words[at] in unused

        for op in reversed(ops):
            if op.code not in _WITHOUT_ADDRESSES and op.code not in TYPES and not goes(op):
                unused.difference_update(op.words[:3] if op.code == Opcode.Load else op.words)
        self._binary.ops = [op for op in ops if not goes(op)]

    def _pointee(self, pointer_type: int) -> int:
        return self._types[pointer_type].words[2]

    def _size(self, ty: int) -> int:
        """Of an integer; 0 for any other type."""
        code, words = self._types[ty]
        return words[1] // 8 if code == Opcode.TypeInt else 0

    def _visit(self, op: Op) -> list[Op]:
        if op.code not in (Opcode.Load, *_STEPS) or op.words[2] not in self._places:
            return [op]
        ty, result, base, *rest = op.words
        variable, offset, pointee = self._places[base]
        vector = self._vectors[variable]
        _, lane, count = self._types[vector].words
        if op.code == Opcode.Load:
            index, misfit = divmod(offset, self._size(lane))
            if ty != lane or misfit or index >= count:
                return [op]
            whole = self._binary.new_id()
            return [
                Op(Opcode.Load, [vector, whole, variable]),
                Op(Opcode.CompositeExtract, [ty, result, whole, index]),
            ]
        strides = [self._size(pointee)] * (op.code in _STEPPING_CHAINS) + [self._size(lane)]
        steps = list(zip((self._numbers.get(index, -1) for index in rest), strides, strict=False))
        is_known = len(steps) == len(rest) and all(n == 0 or (n > 0 and size) for n, size in steps)
        if is_known and self._types[ty].code == Opcode.TypePointer:
            moved = offset + sum(index * stride for index, stride in steps)
            self._places[result] = variable, moved, self._pointee(ty)
        return [op]


def _cast_bytes_only(binary: Binary) -> None:
    """`ocloc`'s library has `OpGenericCastToPtrExplicit` only for pointers to bytes."""
    types = binary.types()

    def is_unfit(op: Op) -> bool:
        if op.code != Opcode.GenericCastToPtrExplicit:
            return False
        code, words = types[types[op.words[0]].words[2]]
        return code != Opcode.TypeInt or words[1] != 8

    if not any(map(is_unfit, binary.ops)):
        return
    byte, ops, pointers = binary.integer_type(8), list[Op](), dict[int, int]()

    def bytes_in(storage_class: int) -> int:
        return pointers.get(storage_class) or pointers.setdefault(storage_class, binary.new_id())

    for op in binary.ops:
        if is_unfit(op):
            ty, result, pointer, storage_class = op.words
            given, cast = binary.new_id(), binary.new_id()
            ops += [
                Op(Opcode.Bitcast, [bytes_in(StorageClass.Generic), given, pointer]),
                Op(op.code, [bytes_in(storage_class), cast, given, storage_class]),
                Op(Opcode.Bitcast, [ty, result, cast]),
            ]
        else:
            ops.append(op)
    binary.ops = ops
    binary.declare(*(Op(Opcode.TypePointer, [ty, kind, byte]) for kind, ty in pointers.items()))
