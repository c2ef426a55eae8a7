"""The `lower-small-floats` pass: plain code for the conversions of 8-bit and 4-bit numbers.

It leaves `i4`, `bfloat` and odd vectors to the passes that follow.
"""

from __future__ import annotations

from functools import partial

from legalize.framework.pass_manager import Context, Pass
from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.instructions import Call, Instruction
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.target.small_floats import Conversion, to_lower

from ..lowering.builder import RuleBuilder
from ..lowering.float_modes import Environment, Modes
from ..lowering.helpers import Helpers
from .calls import converted


class LowerSmallFloats(Pass):
    """Replaces the calls that convert E4M3, E5M2, E2M1 and Int4."""

    def run(self, module: Module, context: Context) -> None:
        declared = to_lower(module, context.profile)
        conversions = {function.name: conversion for function, conversion in declared.items()}
        callers, environment = module.callers_of(list(declared)), Environment(module)
        for function in dict.fromkeys(f for users in callers.values() for f in users):
            with context.refusals(function):
                _Rewriter(function, conversions, context, environment).run()
        unused = module.unreferenced(list(declared))
        module.remove_functions(unused)
        if not any(said.severity == "error" for said in context.diagnostics):  # or calls are left
            for function in (f for f in declared if f not in unused):
                hint = "take the address of a function that calls it"
                context.report("error", "a conversion has no address", function, hint=hint)


class _Rewriter(FunctionRewriter[RuleBuilder]):
    def __init__(
        self,
        function: Function,
        conversions: dict[str, Conversion],
        context: Context,
        environment: Environment,
    ) -> None:
        helpers = Helpers(context.module, is_spirv=context.profile.spirv is not None)
        super().__init__(function, partial(RuleBuilder, context.target, helpers))
        self._conversions, self._context, self._environment = conversions, context, environment

    def visit(self, instruction: Instruction) -> None:
        if isinstance(instruction, Call) and instruction.callee_name in self._conversions:
            instruction.operands = list(map(self.operand, instruction.operands))
            with self._context.refusals(self.function, instruction):
                modes = Modes(self._environment, self.function, instruction)
                conversion = self._conversions[instruction.callee_name]
                self.replace(instruction, converted(self.b, instruction, conversion, modes))
                self._context.count("conversions")
                return
        self.keep(instruction)
