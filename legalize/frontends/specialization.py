"""The translator replaces a specialization constant by its default. So each goes through it as the
address of an imported variable, which nothing can fold, and then becomes a call that the back end
writes as a specialization constant again."""

from __future__ import annotations

from typing import NamedTuple

from ..ir.builder import Builder
from ..ir.instructions import Block, ConstantExpression
from ..ir.mangling import c_type, mangle
from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.types import I32, VectorType, int_type
from ..ir.values import ConstantAggregate, Undefined, Value, constant
from ..support.diagnostics import Diagnostic, InputError
from ..target.spirv_numbers import Capability, Decoration, LinkageType, Opcode, StorageClass
from ..toolchain.spirv.binary import Binary, Op, string_words

_PREFIX = "__igc_specialization."
_SCALARS = (Opcode.SpecConstant, Opcode.SpecConstantTrue, Opcode.SpecConstantFalse)


class Specialization(NamedTuple):
    number: int
    bits: int
    #: A float is held as its bits, which is all that a host passes.
    default: int


def _unsupported(use: str) -> InputError:
    hint = "freeze it with spirv-opt --freeze-spec-const --fold-spec-const-op-composite"
    return InputError(Diagnostic(f"a specialization constant in {use} cannot be kept", hint=hint))


def hide(binary: Binary) -> dict[str, Specialization]:
    """Gives them by the variable that stands for each. Raises `InputError`."""
    numbers = binary.decorated(Decoration.SpecId)
    if not numbers:
        return {}
    _require_plain_uses(binary, set(numbers))
    types, byte, pointer = binary.types(), binary.integer_type(8), binary.new_id()
    binary.declare(Op(Opcode.TypePointer, [pointer, StorageClass.CrossWorkgroup, byte]))
    binary.require(Capability.Linkage)
    found, stand_ins = {}, dict[int, list[Op]]()
    for code, (ty, result, *words) in [op for op in binary.ops if op.code in _SCALARS]:
        if result in numbers:
            variable, name = binary.new_id(), f"{_PREFIX}{result}"
            bits = types[ty].words[1] if words else 1
            default = sum(word << 32 * at for at, word in enumerate(words))
            found[name] = Specialization(
                numbers[result][0], bits, default or code == Opcode.SpecConstantTrue
            )
            linkage = [
                Decoration.LinkageAttributes,
                *string_words(name.encode()),
                LinkageType.Import,
            ]
            binary.annotate(Op(Opcode.Decorate, [variable, *linkage]))
            stand_ins[result] = [
                Op(Opcode.Variable, [pointer, variable, StorageClass.CrossWorkgroup]),
                *_address_as(binary, types[ty], result, variable),
            ]
    binary.ops = [
        new
        for op in binary.ops
        if not (op.code == Opcode.Decorate and op.words[0] in numbers)
        for new in (stand_ins.get(op.words[1], [op]) if op.code in _SCALARS else [op])
    ]
    return found


def _address_as(binary: Binary, ty: Op, result: int, variable: int) -> list[Op]:
    if ty.code != Opcode.TypeFloat:
        return [Op(Opcode.SpecConstantOp, [ty.words[0], result, Opcode.ConvertPtrToU, variable])]
    integer, address = binary.integer_type(ty.words[1]), binary.new_id()
    return [
        Op(Opcode.SpecConstantOp, [integer, address, Opcode.ConvertPtrToU, variable]),
        Op(Opcode.SpecConstantOp, [ty.words[0], result, Opcode.Bitcast, address]),
    ]


def _require_plain_uses(binary: Binary, specialized: set[int]) -> None:
    for code, words in binary.ops:
        if code == Opcode.SpecConstantComposite and not specialized.isdisjoint(words[2:]):
            specialized.add(words[1])
        elif code == Opcode.SpecConstantOp and not specialized.isdisjoint(words[3:]):
            raise _unsupported("a constant expression")
        elif code == Opcode.TypeArray and words[2] in specialized:
            raise _unsupported("the length of an array")
        elif code == Opcode.Variable and not specialized.isdisjoint(words[3:]):
            raise _unsupported("an initializer")
    if any(not specialized.isdisjoint(x[2:]) for x in binary.listed(Opcode.ExecutionModeId)):
        raise _unsupported("an execution mode")


def restore(module: Module, constants: dict[str, Specialization]) -> None:
    """A host may set one that nothing uses, so the first function names them all."""
    if not constants:
        return
    for at, function in enumerate(f for f in module.functions[:] if not f.is_declaration):
        if at == 0 or function.may_use(_PREFIX):
            _Reader(module, constants).read_in(function, everything=at == 0)
    for variable in filter(None, map(module.variable, constants)):
        module.remove_variable(variable)


class _Reader:
    """Reads each at the top of one function."""

    def __init__(self, module: Module, constants: dict[str, Specialization]) -> None:
        self._module, self._constants, self._b = module, constants, Builder(Block())
        self._read: dict[str, Value] = {}

    def read_in(self, function: Function, everything: bool) -> None:
        for name in self._constants if everything else ():
            self._call(name)
        for i in function.instructions():
            i.operands = list(map(self._computed, i.operands))
        function.blocks[0].instructions[:0] = self._b.block.instructions
        function.changed = True

    def _call(self, name: str) -> Value:
        if name not in self._read:
            number, bits, default = self._constants[name]
            ty = int_type(bits)
            symbol = mangle("__spirv_SpecConstant", [c_type(I32), c_type(ty)])
            callee = self._module.declare(symbol, ty, [I32, ty], "spir_func", "nounwind")
            self._read[name] = self._b.call(callee, constant(I32, number), constant(ty, default))
        return self._read[name]

    def _computed(self, value: Value) -> Value:
        b = self._b
        if "@" + _PREFIX not in value.ref:
            return value
        if isinstance(value, ConstantAggregate):
            insert = b.insert_element if isinstance(value.type, VectorType) else b.insert_value
            result: Value = Undefined(value.type)
            for at, element in enumerate(value.elements):
                result = insert(result, self._computed(element), at)
            return result
        assert isinstance(value, ConstantExpression)
        step = value.instruction
        if step.opcode == "ptrtoint" and (name := step.operands[0].ref[1:]) in self._constants:
            return self._call(name)
        return b.append(step.remade(step.type, list(map(self._computed, step.operands))))
