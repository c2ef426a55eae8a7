"""The `expand-intrinsics` pass: plain code for the intrinsics that an older LLVM, or the SPIR-V
translator of its time, does not know. What it leaves, the downgrade respells or refuses."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from legalize.framework.pass_manager import Context, Pass
from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.instructions import Access, Instruction, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import DOUBLE, FLOAT, HALF, VOID, ScalableType, VectorType, int_type
from legalize.ir.values import TRUE, Value

from ..lowering import floats
from ..lowering.builder import RuleBuilder
from ..lowering.helpers import Helpers
from ..lowering.vectors.reductions import reduce_lanes
from . import library, rules

_Test = Callable[[Context, Any], bool]
_Rule = Callable[[RuleBuilder, Any], Value | None]


class _Expansion(NamedTuple):
    #: The first LLVM that does without it.
    since: int
    rule: _Rule
    applies: _Test


def _always(context: Context, i: Instruction) -> bool:
    return True


def _is_legal(context: Context, i: Instruction) -> bool:
    """The shared rules ask that, and `-passes` may have left the legalizer out."""
    return all(context.target.is_legal(x.type) for x in i.inputs)


def _of_ordinary_floats(context: Context, i: Instruction) -> bool:
    return i.inputs[0].type.scalar in (HALF, FLOAT, DOUBLE) and _is_legal(context, i)


def _of_a_vector(context: Context, i: Instruction) -> bool:
    return isinstance(i.type, VectorType) and _is_legal(context, i)


def _is_atomic_vector(context: Context, i: Access) -> bool:
    ty = i.accessed
    is_numeric = isinstance(ty, VectorType) and ty.bits > 0
    return i.is_atomic and is_numeric and context.target.is_legal(int_type(ty.bits))


def _each(names: str, since: int, rule: _Rule, when: _Test = _always) -> dict[str, _Expansion]:
    return dict.fromkeys(names.split(), _Expansion(since, rule, when))


def _in_each_lane(rule: Callable[..., Value]) -> _Rule:
    return partial(floats.for_each_lane, rule=rule)


_REDUCTIONS = "add mul and or xor umin umax smin smax fadd fmul fmin fmax".split()
_EXPANSIONS = {
    **_each("load store", 22, rules.atomic_as_integer, _is_atomic_vector),
    **_each("clmul", 22, rules.integer_rule, _is_legal),
    **_each("modf", 21, floats.fraction_and_whole),
    **_each("minimumnum maximumnum", 20, floats.extremum_of_numbers),
    **_each("sincos", 20, library.sine_and_cosine),
    **_each("atan2", 20, library.library_call, _is_legal),
    **_each("lround llround", 20, rules.lane_by_lane, _of_a_vector),
    **_each("fake.use", 20, lambda b, call: None),
    **_each("tan asin acos atan sinh cosh tanh", 19, library.library_call, _is_legal),
    **_each("allow.runtime.check allow.ubsan.check", 19, lambda b, call: TRUE),
    **_each("scmp ucmp", 19, rules.three_way),
    **_each("fptosi.sat fptoui.sat", 19, rules.saturating_conversion),
    **_each(" ".join("vector.reduce." + name for name in _REDUCTIONS), 19, reduce_lanes),
    **_each("vector.reduce.fminimum vector.reduce.fmaximum", 19, rules.extreme_lane),
    **_each("lrint llrint", 18, rules.lane_by_lane, _of_a_vector),
    **_each("exp10", 18, library.power_of_ten, _is_legal),
    **_each("preserve.static.offset", 18, rules.first_operand),
    # LLVM 15 and 16 have these, but their back ends and translators stop at them.
    **_each("minimum maximum", 17, lambda b, i: floats.extremum(b, i.operation, *i.arguments)),
    **_each("is.fpclass", 17, rules.classification, _of_ordinary_floats),
    **_each("ldexp", 17, _in_each_lane(floats.scaled), _of_ordinary_floats),
    **_each("frexp", 17, _in_each_lane(floats.fraction_and_exponent), _of_ordinary_floats),
    **_each("threadlocal.address", 16, rules.first_operand),
}


class ExpandIntrinsics(Pass):
    """Expands the intrinsics that an older LLVM, or its SPIR-V translator, lacks."""

    def __init__(self, llvm_version: int = 18) -> None:
        self._needed = {name: e for name, e in _EXPANSIONS.items() if llvm_version < e.since}

    def run(self, module: Module, context: Context) -> None:
        helpers = Helpers(module, is_spirv=context.profile.spirv is not None)
        symbols = [
            " atomic " if name in ("load", "store") else "llvm." + name for name in self._needed
        ]
        for function in list(module.functions):
            if not function.is_declaration and any(map(function.may_use, symbols)):
                with context.refusals(function):
                    expander = _Expander(function, self._needed, context, helpers)
                    if any(map(expander.rule_for, function.instructions())):
                        expander.run()
                        helpers.define_callees(list(function.instructions()))
        declared = [f for f in module.functions if intrinsic_name(f.name) in self._needed]
        module.remove_functions(module.unreferenced(declared))


class _Expander(FunctionRewriter[RuleBuilder]):
    def __init__(
        self, function: Function, needed: dict[str, _Expansion], context: Context, helpers: Helpers
    ) -> None:
        super().__init__(function, partial(RuleBuilder, context.target, helpers))
        self._needed, self._context = needed, context

    def rule_for(self, i: Instruction) -> _Rule | None:
        expansion = self._needed.get(i.operation)
        if not expansion or any(isinstance(x.type, ScalableType) for x in i.inputs):
            return None
        return expansion.rule if expansion.applies(self._context, i) else None

    def visit(self, instruction: Instruction) -> None:
        if rule := self.rule_for(instruction):
            instruction.operands = list(map(self.operand, instruction.operands))
            with self._context.refusals(self.function, instruction):
                result = rule(self.b, instruction)
                if result and instruction.type is not VOID:
                    self.replace(instruction, result)
                self._context.count("instructions rewritten")
                return
        self.keep(instruction)
