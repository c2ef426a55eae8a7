"""Constants that hold addresses become instructions, so that the lowerings see them."""

from __future__ import annotations

from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.builder import Builder
from legalize.ir.instructions import (
    ConstantExpression,
    DebugRecord,
    Instruction,
    Verbatim,
)
from legalize.ir.symbols import Function
from legalize.ir.types import (
    VectorType,
)
from legalize.ir.values import (
    ConstantAggregate,
    Symbol,
    Undefined,
    Value,
    elements_of,
)


def _needs_unfolding(value: Value) -> bool:
    if isinstance(value, ConstantAggregate):
        return any(isinstance(x, Symbol) or _needs_unfolding(x) for x in value.elements)
    return isinstance(value, ConstantExpression)


def _takes_variables(i: Instruction) -> bool:
    return not isinstance(i, (Verbatim, DebugRecord))


class _Unfolder(FunctionRewriter[Builder]):
    def visit(self, instruction: Instruction) -> None:
        if _takes_variables(instruction):
            self.keep(instruction)
        else:
            self.b.block.instructions.append(instruction)

    def operand(self, value: Value) -> Value:
        if not _needs_unfolding(value):
            return value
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


def unfold_constant_expressions(function: Function) -> None:
    """The back end has every fault in an expression that it has in the instruction, and more."""
    code = filter(_takes_variables, function.instructions())
    if any(_needs_unfolding(operand) for i in code for operand in i.operands):
        _Unfolder(function, Builder).run()
