"""LLVM's pointers are opaque, and the back end guesses what each points to. This copies a module,
with a cast wherever two guesses disagree."""

from __future__ import annotations

from collections.abc import Sequence

from ...target.spirv_numbers import (
    Opcode,
    through,
)
from .binary import TYPES, Binary, Op

#: Each gives what its first operand points to.
_READS = frozenset(through(Opcode.AtomicExchange, Opcode.AtomicXor)) | {
    Opcode.Load,
    Opcode.AtomicLoad,
    Opcode.AtomicFMinEXT,
    Opcode.AtomicFMaxEXT,
    Opcode.AtomicFAddEXT,
}
_SPACE_CASTS = (Opcode.PtrCastToGeneric, Opcode.GenericCastToPtr)
_BLOCK_ENDS = frozenset(
    [
        Opcode.LoopMerge,
        Opcode.SelectionMerge,
        Opcode.Branch,
        Opcode.BranchConditional,
        Opcode.Switch,
    ]
)


def with_pointer_casts(binary: Binary) -> list[Op]:
    """The back end guesses what each pointer points to, and its guesses may disagree. That also
    breaks byte offsets in initializers, and the type of a function's address."""
    return _PointerTypes(binary).ops


class _PointerTypes:
    def __init__(self, binary: Binary) -> None:
        self._binary = binary
        if any(map(_is_offset_in_initializer, binary.ops)):
            self._byte = binary.integer_type(8)
        self.ops: list[Op] = []
        self._types: dict[int, Op] = {}
        self._type_of: dict[int, int] = {}
        self._constants: dict[int, Op] = {}
        self._numbers = {
            op.words[1]: op.words[2] for op in binary.ops if op.code == Opcode.Constant
        }
        self._signatures = {words[1]: words[3] for words in binary.listed(Opcode.Function)}
        for op in binary.ops:  # ahead, since a phi may use what comes later
            self._learn(op)
        #: Those that only the functions need.
        self._late_types: list[Op] = []
        #: For each block, the casts that phis need at its end.
        self._on_leaving: dict[int, list[Op]] = {}
        ops = [self._with_cast_inputs(op) if op.code == Opcode.Phi else op for op in binary.ops]
        self._in_functions, block = False, 0
        for op in ops:
            if op.code == Opcode.Function:
                self._in_functions, self._returned = True, op.words[0]
            elif op.code == Opcode.Label:
                block = op.words[0]
            elif op.code in _BLOCK_ENDS:
                self.ops += self._on_leaving.pop(block, ())
            self.ops.append(self._mended(op))
        if self._late_types:
            at = next(at for at, op in enumerate(self.ops) if op.code == Opcode.Function)
            self.ops[at:at] = self._late_types

    def _learn(self, op: Op) -> None:
        if op.code in TYPES:
            self._types[op.words[0]] = op
        elif op.words and op.words[0] in self._types:
            self._type_of[op.words[1]] = op.words[0]
            if op.code in (Opcode.ConstantComposite, Opcode.ConstantNull):
                self._constants[op.words[1]] = op

    def _append(self, op: Op) -> None:
        self.ops.append(op)
        self._learn(op)

    def _with_cast_inputs(self, phi: Op) -> Op:
        ty, result, *inputs = phi.words
        for at in range(0, len(inputs), 2):
            value, block = inputs[at : at + 2]
            if self._are_different_pointers(self._type_of.get(value), ty):
                inputs[at] = self._binary.new_id()
                self._on_leaving.setdefault(block, []).append(
                    Op(Opcode.Bitcast, [ty, inputs[at], value])
                )
        return Op(Opcode.Phi, [ty, result, *inputs])

    def _compute(self, code: int, ty: int, *operands: int) -> int:
        result = self._binary.new_id()
        if self._in_functions:
            self._append(Op(code, [ty, result, *operands]))
        else:
            self._append(Op(Opcode.SpecConstantOp, [ty, result, code, *operands]))
        return result

    def _is_pointer(self, ty: int | None) -> bool:
        return self._pointee(ty) is not None

    def _are_different_pointers(self, one: int | None, other: int | None) -> bool:
        return one != other and self._is_pointer(one) and self._is_pointer(other)

    def _cast(self, value: int, ty: int | None) -> int:
        if ty and self._are_different_pointers(self._type_of.get(value), ty):
            return self._compute(Opcode.Bitcast, ty, value)
        known = self._constants.get(value)
        if not (ty and known) or known.words[0] == ty or self._in_functions:
            return value
        copy = self._binary.new_id()  # of an aggregate that differs in the pointers within it
        self._append(self._mended(Op(known.code, [ty, copy, *known.words[2:]])))
        return copy

    def _pointee(self, pointer_type: int | None) -> int | None:
        found = self._types.get(pointer_type or 0)
        return found.words[2] if found and found.code == Opcode.TypePointer else None

    def _repointed(self, pointer_type: int, pointee: int) -> int:
        ty, storage_class = self._binary.new_id(), self._types[pointer_type].words[1]
        declaration = Op(Opcode.TypePointer, [ty, storage_class, pointee])
        (self._late_types if self._in_functions else self.ops).append(declaration)
        self._learn(declaration)
        return ty

    def _pointing_to(self, ty: int | None, pointer: int) -> int:
        if not ty or self._pointee(self._type_of.get(pointer)) in (None, ty):
            return pointer
        return self._compute(Opcode.Bitcast, self._repointed(self._type_of[pointer], ty), pointer)

    def _typed_by_its_base(self, chain: Op) -> Op:
        """The address of a pointer in an array or struct gets its type from how it is used."""
        ty, result, base, element, *indices = chain.words
        path = [self._numbers.get(index, 0) for index in indices]
        held = self._member(self._pointee(self._type_of.get(base)), path)
        guess = self._pointee(ty)
        if not (held and self._is_pointer(held)) or held == guess:
            return chain
        if not (path or self._is_pointer(guess)):
            return chain  # the stride is in doubt, and a cast would hide that
        address = self._compute(chain.code, self._repointed(ty, held), base, element, *indices)
        return Op(Opcode.Bitcast, [ty, result, address])

    def _typed_by_its_function(self, address: Op) -> Op:
        """A function's address keeps the first guess at its parameters."""
        ty, result, function = address.words
        if self._pointee(ty) == (signature := self._signatures[function]):
            return address
        exact = self._binary.new_id()
        self._append(Op(address.code, [self._repointed(ty, signature), exact, function]))
        return Op(Opcode.SpecConstantOp, [ty, result, Opcode.Bitcast, exact])

    def _member(self, ty: int | None, path: Sequence[int]) -> int | None:
        for index in path:
            if ty not in self._types:
                return None
            code, (_, *members) = self._types[ty]
            ty = members[index if code == Opcode.TypeStruct else 0]
        return ty

    def _mended(self, op: Op) -> Op:
        if op.code == Opcode.ConstantComposite:
            ty, result, *members = op.words
            members = [self._cast(x, self._member(ty, [at])) for at, x in enumerate(members)]
            return Op(op.code, [ty, result, *members])
        if op.code == Opcode.Variable and op.words[3:]:
            ty, *rest, initializer = op.words
            return Op(op.code, [ty, *rest, self._cast(initializer, self._types[ty].words[2])])
        if op.code in _READS:
            ty, result, pointer, *access = op.words
            return Op(op.code, [ty, result, self._pointing_to(ty, pointer), *access])
        if op.code == Opcode.Store:
            pointer, value, *access = op.words
            return Op(
                op.code, [self._pointing_to(self._type_of.get(value), pointer), value, *access]
            )
        if op.code == Opcode.AtomicStore:
            pointer, *rest = op.words
            return Op(op.code, [self._pointing_to(self._type_of.get(rest[-1]), pointer), *rest])
        if op.code in _SPACE_CASTS or (
            op.code == Opcode.SpecConstantOp and op.words[2] in _SPACE_CASTS
        ):
            ty, *rest, pointer = op.words
            return Op(op.code, [ty, *rest, self._pointing_to(self._pointee(ty), pointer)])
        if op.code in (Opcode.PtrAccessChain, Opcode.InBoundsPtrAccessChain):
            return self._typed_by_its_base(op)
        if op.code == Opcode.ConstantFunctionPointerINTEL:
            return self._typed_by_its_function(op)
        if op.code == Opcode.ReturnValue:
            return Op(op.code, [self._cast(op.words[0], self._returned)])
        if op.code == Opcode.Select:
            ty, result, condition, *arms = op.words
            return Op(op.code, [ty, result, condition, *(self._cast(x, ty) for x in arms)])
        if op.code == Opcode.CompositeInsert:
            ty, result, member, whole, *path = op.words
            return Op(
                op.code, [ty, result, self._cast(member, self._member(ty, path)), whole, *path]
            )
        if op.code == Opcode.CompositeExtract:
            ty, result, whole, *path = op.words
            held = self._member(self._type_of.get(whole), path)
            if held and self._are_different_pointers(held, ty):
                return Op(Opcode.Bitcast, [ty, result, self._compute(op.code, held, whole, *path)])
        return self._by_bytes(op) if _is_offset_in_initializer(op) else op

    def _by_bytes(self, chain: Op) -> Op:
        """For an address in an initializer, the back end writes a byte offset as the index of an
        element."""
        ty, result, _, base, _, offset = chain.words
        pointer = self._repointed(ty, self._byte)
        moved = self._compute(chain.words[2], pointer, self._cast(base, pointer), offset)
        return Op(Opcode.SpecConstantOp, [ty, result, Opcode.Bitcast, moved])


def _is_offset_in_initializer(op: Op) -> bool:
    is_chain = op.code == Opcode.SpecConstantOp and op.words[2] == Opcode.InBoundsPtrAccessChain
    return is_chain and len(op.words) == 6
