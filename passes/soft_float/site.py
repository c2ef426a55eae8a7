"""The function being softened, as its rules see it: floats go in and out as `Real`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from legalize.framework.pass_manager import Context
from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.instructions import Instruction
from legalize.ir.symbols import Function
from legalize.ir.types import FloatType, IntType, StructType, Type, VectorType, lane_count
from legalize.ir.values import Constant, ConstantFloat, Value, constant
from legalize.target.actions import Target
from legalize.target.profile import DEFAULT_WIDTHS, Profile

from ..lowering.builder import RuleBuilder
from ..lowering.float_core.reals import Real
from ..lowering.float_modes import Environment, Modes
from ..lowering.forms import join, split
from ..lowering.helpers import Helpers
from ..lowering.integers.operators import Bits, Signed
from .storage import SoftStorage, integers_like

#: Takes the builder and one lane of each operand, and gives a lane of each result.
Rule = Callable[..., Any]


class Shared(NamedTuple):
    """What the functions of one module have in common."""

    context: Context
    storage: SoftStorage
    helpers: Helpers
    environment: Environment
    #: The formats that are computed in software, in the order in which they were met.
    computed: dict[Type, None]

    def is_soft(self, ty: Type) -> bool:
        return self.storage.softened(ty) is not ty


def _routine_target(profile: Profile) -> Target:
    """A GPU works in 32-bit words even if it has `i64`, which then serves only to multiply."""
    if profile.spirv is None and 64 in profile.widths:
        return Target(Profile(DEFAULT_WIDTHS))
    return Target(Profile((8, 16, 32), frozenset(profile.widths) & {64}))


def lanes_of(b: RuleBuilder, value: Value) -> list[Value]:
    if not isinstance(value.type, VectorType):
        return [value]
    return [b.extract_element(value, at) for at in range(value.type.count)]


def gathered(b: RuleBuilder, lanes: Sequence[Value], shape: Type) -> Value:
    return b.vector(lanes) if isinstance(shape, VectorType) else lanes[0]


def opened(b: RuleBuilder, value: Value, ty: Type) -> list[Any]:
    """The lanes of a `value` that stands for a `ty`: each a `Real`, or for an integer `Signed`."""
    scalar, lanes = ty.scalar, lanes_of(b, value)
    if isinstance(scalar, FloatType):
        return [Real.decode(scalar, Bits(b, split(b, _bits(b, lane)))) for lane in lanes]
    assert isinstance(scalar, IntType)
    return [Signed(b, split(b, lane)) for lane in lanes]


def _bits(b: RuleBuilder, lane: Value) -> Value:
    ty = integers_like(lane.type)
    return constant(ty, lane.pattern) if isinstance(lane, ConstantFloat) else b.bitcast(lane, ty)


def closed(b: RuleBuilder, lanes: Sequence[Real | Bits], ty: Type) -> Value:
    """The inverse of `opened`, where `ty` is the type of the new value."""
    bits = [x.stored if isinstance(x, Real) else x.resize(ty.scalar.bits) for x in lanes]
    return gathered(b, [b.bitcast(join(b, x.held), ty.scalar) for x in bits], ty)


class Site(FunctionRewriter[RuleBuilder]):
    def __init__(self, function: Function, shared: Shared) -> None:
        target = _routine_target(shared.context.profile)
        super().__init__(function, partial(RuleBuilder, target, shared.helpers))
        self.shared, self.context, self.storage = shared, shared.context, shared.storage
        self.softened = shared.storage.softened

    def operand(self, value: Value) -> Value:
        if isinstance(value, Constant):
            return self.storage.constant(value)
        return self.replacements.get(value, value)

    def modes(self, i: Instruction) -> Modes:
        return Modes(self.shared.environment, self.function, i)

    def bits(self, value: Value) -> Value:
        """An operand of the input as integers, also if its type stays."""
        return self.b.bitcast(self.operand(value), integers_like(value.type))

    def lanes(self, value: Value) -> list[Any]:
        """Of an operand of the input."""
        return opened(self.b, self.operand(value), value.type)

    def result(self, lanes: Sequence[Real | Bits], ty: Type) -> Value:
        """What stands for a `ty` of the input."""
        return closed(self.b, lanes, self.softened(ty))

    def lanewise(self, rule: Rule, operands: Sequence[Value], ty: Type) -> Value:
        """A scalar operand serves every lane. For several results, `ty` is a struct."""
        outputs = ty.members if isinstance(ty, StructType) else (ty,)
        count = lane_count(outputs[0])
        columns = [self.lanes(x) * (count // lane_count(x.type)) for x in operands]
        rows = [rule(self.b, *row) for row in zip(*columns, strict=True)]
        if not isinstance(ty, StructType):
            return self.result(rows, ty)
        members = map(self.result, zip(*rows, strict=True), outputs)
        return self.b.aggregate(self.softened(ty), list(members))
