"""Constants that hold addresses become instructions, so that the lowerings see them."""

from __future__ import annotations

from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.builder import Builder
from legalize.ir.instructions import (
    ConstantExpression,
    DebugRecord,
    GetElementPtr,
    Instruction,
    Verbatim,
)
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import (
    I8,
    I32,
    VectorType,
    holds_pointers,
)
from legalize.ir.values import (
    ConstantAggregate,
    Symbol,
    Undefined,
    Value,
    elements_of,
    zero,
)

_MAY_HOLD_AN_ADDRESS = frozenset([Symbol, ConstantAggregate, ConstantExpression])


def _is_retyped_by_use(module: Module, value: Value) -> bool:
    """The back end changes its guess at what a variable's pointers point to with each use of it."""
    variable = module.variable(value.name) if isinstance(value, Symbol) else None
    return variable is not None and holds_pointers(variable.definition.type)


def _needs_unfolding(module: Module, value: Value) -> bool:
    if isinstance(value, ConstantAggregate):
        return any(isinstance(x, Symbol) or _needs_unfolding(module, x) for x in value.elements)
    return isinstance(value, ConstantExpression) or _is_retyped_by_use(module, value)


def _takes_variables(i: Instruction) -> bool:
    return not isinstance(i, (Verbatim, DebugRecord))


def _is_in_bytes(i: Instruction) -> bool:
    """What `_Unfolder` makes of a variable, so that a second run changes nothing."""
    is_offset = isinstance(i, GetElementPtr) and i.indexed is I8
    return is_offset and isinstance(i.operands[0], Symbol) and i.operands[1:] == [zero(I32)]


class _Unfolder(FunctionRewriter[Builder]):
    def __init__(self, module: Module, function: Function) -> None:
        super().__init__(function, Builder)
        self._module = module

    def visit(self, instruction: Instruction) -> None:
        if _takes_variables(instruction) and not _is_in_bytes(instruction):
            self.keep(instruction)
        else:
            self.b.block.instructions.append(instruction)

    def operand(self, value: Value) -> Value:
        if not _needs_unfolding(self._module, value):
            return value
        if isinstance(value, Symbol):  # an address of bytes says nothing about the variable
            return self.b.append(GetElementPtr(value.type, I8, [value, zero(I32)]))
        if isinstance(value, ConstantExpression):
            old = value.instruction
            new = old.remade(old.type, list(map(self.operand, old.operands)))
            new.flags = tuple(flag for flag in old.flags if not flag.startswith("inrange"))
            return self.b.append(new)
        insert = (
            self.b.insert_element if isinstance(value.type, VectorType) else self.b.insert_value
        )
        result: Value = Undefined(value.type)
        for at, element in enumerate(elements_of(value) or ()):
            result = insert(result, self.operand(element), at)
        return result


def unfold_constant_expressions(module: Module, function: Function) -> None:
    """The back end has every fault in an expression that it has in the instruction, and more."""
    suspects = [
        (i, operand)
        for block in function.blocks
        for i in block.instructions
        for operand in i.operands
        if type(operand) in _MAY_HOLD_AN_ADDRESS
    ]
    if any(
        _takes_variables(i) and not _is_in_bytes(i) and _needs_unfolding(module, x)
        for i, x in suspects
    ):
        _Unfolder(module, function).run()
