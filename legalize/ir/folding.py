"""Scalar instructions: folds what it can, and reuses an equal instruction that dominates."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from .cfg import Dominance
from .facts import SHIFTS, creates_poison, infer
from .instructions import (
    AnyInstruction,
    Binary,
    Block,
    Cast,
    Flags,
    Instruction,
)
from .types import (
    I1,
    Type,
    shaped_like,
)
from .values import (
    FALSE,
    TRUE,
    Argument,
    Assumed,
    Constant,
    ConstantAggregate,
    ConstantInt,
    Undefined,
    Value,
    constant,
    splat_constant,
    underlying,
    zero,
)

#: An operand; a Python integer takes the type of the other operand.
Operand = Value | int
T = TypeVar("T")

SWAPPED = {"eq": "eq", "ne": "ne"} | {
    sign + one: sign + other
    for sign in "us"
    for one, other in (("lt", "gt"), ("gt", "lt"), ("le", "ge"), ("ge", "le"))
}
INVERTED = {"eq": "ne", "ne": "eq"} | {
    sign + one: sign + other
    for sign in "us"
    for one, other in (("lt", "ge"), ("ge", "lt"), ("le", "gt"), ("gt", "le"))
}


def as_value(ty: Type, operand: Value | float) -> Value:
    if isinstance(operand, Value):
        return operand
    return constant(ty, int(operand)) if ty.mask > 0 else splat_constant(ty, operand)


def with_constant(value: Value, opcode: str) -> tuple[Value, int] | None:
    """(x, c) if `value` is `opcode x, c`."""
    if type(value) is Binary and value.opcode == opcode:
        x, y = value.operands
        if type(y) is ConstantInt:
            return x, y.value
    return None


def _cast_source(value: Value, *opcodes: str) -> Value | None:
    return value.operands[0] if type(value) is Cast and value.opcode in opcodes else None


def _value_range(value: Value, signed: bool) -> tuple[int, int]:
    if type(value) is ConstantInt:
        return (value.signed, value.signed) if signed else (value.value, value.value)
    if signed and value.ones >> value.type.bits - 1:
        limit = 1 << value.type.bits - value.signs
        return -limit, limit - 1
    return 0, value.ones


def _decided(predicate: str, x: Value, y: Value) -> bool | None:
    """The comparison's result, if the operands' ranges settle it."""
    if predicate[1:] in ("gt", "le"):
        return _decided(SWAPPED[predicate], y, x)
    (x_low, x_high), (y_low, y_high) = (_value_range(v, predicate[0] == "s") for v in (x, y))
    if predicate in ("eq", "ne"):
        if x is y or x_low == x_high == y_low == y_high:
            return predicate == "eq"
        return predicate == "ne" if x_high < y_low or y_high < x_low else None
    if x is y or x_low >= y_high:
        return predicate[1:] == "ge"
    return predicate[1:] == "lt" if x_high < y_low else None


class FoldingBuilder:
    """Appends to `block`. A fold may remove poison but never adds any."""

    def __init__(self, block: Block, dominance: Dominance | None = None) -> None:
        self.block = block
        self.entry = block
        #: The `!dbg` attachment for new instructions, in the form of `Instruction.metadata`.
        self.location = ""
        #: What a diagnostic about a new instruction quotes.
        self.origin = ""
        self._dominance = dominance or Dominance()
        self._terminated: set[Block | None] = set()
        self._made: dict[tuple[object, ...], Instruction] = {}
        self._assumed: dict[tuple[object, ...], Assumed] = {}

    def append(self, instruction: AnyInstruction) -> AnyInstruction:
        instruction.block = block = self.block
        instruction.origin = self.origin
        if self.location:
            instruction.metadata += self.location
        block.instructions.append(instruction)
        infer(instruction)
        return instruction

    def _reusable(self, key: tuple[object, ...]) -> Instruction | None:
        known = self._made.get(key)
        if known is None or known.block is self.block:
            return known
        return known if self._dominance.dominates(known.block, self.block) else None

    def _pure(
        self, form: type[Instruction], opcode: str, ty: Type, *operands: Value, flags: Flags = ()
    ) -> Value:
        key = (opcode, ty, operands, flags)
        made = form(opcode, ty, [*operands], flags)
        if self._made.setdefault(key, made) is not made:
            if known := self._reusable(key):
                return known
            self._made[key] = made
        return self.append(made)

    def assume(self, value: Value, ones: int = -1, signs: int = 1, defined: bool = False) -> Value:
        """`value` with more known about it. Only code that uses the result relies on that."""
        if isinstance(value, Constant):
            return value
        ones &= value.ones
        if ones >= 0:
            bits = value.type.bits
            signs = min(max(value.signs, signs, bits - ones.bit_length()), bits)
        facts = ones, signs, defined or value.defined
        if facts == (value.ones, value.signs, value.defined):
            return value
        return self._assumed.setdefault((value, facts), Assumed(value, *facts))

    def assumptions(self) -> dict[Value, Value]:
        """What each result of `assume` stands for."""
        return {assumed: assumed.value for assumed in self._assumed.values()}

    def at_definition(self, value: Value, build: Callable[[], T]) -> T:
        """Run `build` in the block that defines `value`, so that its code serves every use."""
        value = underlying(value)
        home = value.block if isinstance(value, Instruction) else None
        home = self.entry if isinstance(value, Argument) else home
        if (
            home is self.block
            or home in self._terminated
            or not self._dominance.dominates(home, self.block)
        ):
            return build()
        assert home
        block, location, self.block = self.block, self.location, home
        if isinstance(value, Instruction):
            self.location = value.attachments(only=["dbg"]) or location
        try:
            return build()
        finally:
            self.block, self.location = block, location

    # Arithmetic

    def binary(self, opcode: str, x: Value, y: Value | float, flags: Flags = ()) -> Value:
        """`opcode x, y` with no folding."""
        return self._pure(Binary, opcode, x.type, x, as_value(x.type, y), flags=flags)

    def add(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value + y.value)
            x, y = y, x
        return x if y.ones == 0 else self._pure(Binary, "add", x.type, x, y)

    def sub(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(y) is ConstantInt:
            return self.add(x, -y.value)
        return zero(x.type) if x is y else self._pure(Binary, "sub", x.type, x, y)

    def neg(self, x: Value) -> Value:
        return self.sub(zero(x.type), x)

    def mul(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value * y.value)
            x, y = y, x
        if type(y) is ConstantInt and y.value & y.value - 1 == 0:
            return self.shl(x, y.value.bit_length() - 1) if y.value else y
        return self._pure(Binary, "mul", x.type, x, y)

    def udiv(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(y) is ConstantInt and y.value:
            if type(x) is ConstantInt or x.ones < y.value:
                return constant(x.type, x.ones // y.value)
            if y.value & y.value - 1 == 0:
                return self.lshr(x, y.value.bit_length() - 1)
        return self.binary("udiv", x, y)

    def urem(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(y) is ConstantInt and y.value:
            if type(x) is ConstantInt:
                return constant(x.type, x.value % y.value)
            if x.ones < y.value:
                return x
            if y.value & y.value - 1 == 0:
                return self.and_(x, y.value - 1)
        return self.binary("urem", x, y)

    def sdiv(self, x: Value, y: Operand) -> Value:
        return self.binary("sdiv", x, y)

    def srem(self, x: Value, y: Operand) -> Value:
        return self.binary("srem", x, y)

    def and_(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if x.ones & y.ones == 0:
            return constant(x.type, 0)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value & y.value)
            x, y = y, x
        if type(y) is not ConstantInt:
            return x if x is y else self._pure(Binary, "and", x.type, x, y)
        if x.ones & ~y.value == 0:
            return x
        if inner := with_constant(x, "and"):
            return self.and_(inner[0], inner[1] & y.value)
        if (inner := with_constant(x, "ashr")) and y.value <= x.type.mask >> inner[1]:
            return self.and_(self.lshr(*inner), y)
        return self._pure(Binary, "and", x.type, x, y)

    def or_(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value | y.value)
            x, y = y, x
        if type(y) is ConstantInt and x.ones & ~y.value == 0:
            return y
        return x if y.ones == 0 or x is y else self._pure(Binary, "or", x.type, x, y)

    def xor(self, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value ^ y.value)
            x, y = y, x
        if type(y) is ConstantInt:
            if y.value == 0:
                return x
            if inner := with_constant(x, "xor"):
                return self.xor(inner[0], inner[1] ^ y.value)
            if x.type is I1 and type(x) is Binary and x.opcode == "icmp" and not x.source:
                return self.icmp(INVERTED[x.flags[-1]], *x.operands)
        return zero(x.type) if x is y else self._pure(Binary, "xor", x.type, x, y)

    def not_(self, x: Value) -> Value:
        return self.xor(x, -1)

    # Shifts. A constant amount may reach the width: every bit is then shifted out.

    def shl(self, x: Value, amount: Operand) -> Value:
        by = amount.value if type(amount) is ConstantInt else amount
        if isinstance(by, Value) or x.ones < 0:
            return x if x.ones == 0 else self.binary("shl", x, by)
        if by >= x.type.bits or x.ones << by & x.type.mask == 0:
            return constant(x.type, 0)
        if type(x) is ConstantInt:
            return constant(x.type, x.value << by)
        if by == 0:
            return x
        if inner := with_constant(x, "shl"):
            return self.shl(inner[0], inner[1] + by)
        if (inner := with_constant(x, "lshr") or with_constant(x, "ashr")) and inner[1] == by:
            return self.and_(inner[0], -1 << by)
        return self.binary("shl", x, by)

    def lshr(self, x: Value, amount: Operand) -> Value:
        by = amount.value if type(amount) is ConstantInt else amount
        if isinstance(by, Value) or x.ones < 0:
            return x if x.ones == 0 else self.binary("lshr", x, by)
        if type(x) is ConstantInt or x.ones >> by == 0:
            return constant(x.type, x.ones >> by)
        if by == 0:
            return x
        if inner := with_constant(x, "lshr"):
            return self.lshr(inner[0], inner[1] + by)
        if (inner := with_constant(x, "shl")) and inner[1] == by:
            return self.and_(inner[0], x.type.mask >> by)
        return self.binary("lshr", x, by)

    def ashr(self, x: Value, amount: Operand) -> Value:
        by = amount.value if type(amount) is ConstantInt else amount
        bits = x.type.bits
        if x.ones >> bits - 1 == 0:
            return self.lshr(x, by)
        if by == 0 or x.signs == bits:
            return x
        if isinstance(by, Value) or x.ones < 0:
            return self.binary("ashr", x, by)
        if type(x) is ConstantInt:
            return constant(x.type, x.signed >> by)
        if inner := with_constant(x, "ashr"):
            return self.ashr(inner[0], inner[1] + by)
        return self.binary("ashr", x, min(by, bits - 1))

    # Comparison and choice

    def icmp(self, predicate: str, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if x.ones < 0:
            return self._pure(Binary, "icmp", shaped_like(x.type, I1), x, y, flags=(predicate,))
        if (outcome := _decided(predicate, x, y)) is not None:
            return TRUE if outcome else FALSE
        if type(x) is ConstantInt:
            predicate, x, y = SWAPPED[predicate], y, x
        elif mirrored := self._reusable(("icmp", I1, (y, x), (SWAPPED[predicate],))):
            return mirrored
        return self._pure(Binary, "icmp", I1, x, y, flags=(predicate,))

    def select(self, condition: Value, x: Value, y: Operand) -> Value:
        y = as_value(x.type, y)
        if type(condition) is ConstantInt:
            return x if condition.value else y
        if x is y:
            return x
        if x.type is I1 and type(x) is type(y) is ConstantInt:
            return condition if x.ones else self.not_(condition)
        return self._pure(Instruction, "select", x.type, condition, x, y)

    def freeze(self, x: Value) -> Value:
        """`x` with one fixed value. What was known about its bits may be lost."""
        if x.defined:
            return x
        if isinstance(x, Undefined):
            return zero(x.type)
        if isinstance(x, ConstantAggregate) and all(
            lane.defined or isinstance(lane, Undefined) for lane in x.elements
        ):
            return ConstantAggregate(x.type, map(self.freeze, x.elements))
        return self.at_definition(x, lambda: self._freeze_source(x, 4))

    def _freeze_source(self, x: Value, depth: int) -> Value:
        """Freeze ahead of a mask or an extension, so that the bits it fixed stay known."""
        if x.defined:
            return x
        narrows = x.signs > 1 or x.ones != x.type.mask or depth < 4
        if depth and narrows and isinstance(x, (Binary, Cast)) and not creates_poison(x):
            source, *rest = x.operands
            if x.opcode in ("and", "trunc", "zext", "sext", *SHIFTS) and all(
                v.defined for v in rest
            ):
                source = self.at_definition(source, lambda: self._freeze_source(source, depth - 1))
                return self._pure(type(x), x.opcode, x.type, source, *rest)
        return (
            zero(x.type)
            if isinstance(x, Undefined)
            else self._pure(Instruction, "freeze", x.type, x)
        )

    # Casts

    def cast(self, opcode: str, x: Value, ty: Type) -> Value:
        """Any cast, with no folding."""
        return self._pure(Cast, opcode, ty, x)

    def bitcast(self, x: Value, ty: Type) -> Value:
        x = _cast_source(x, "bitcast") or x if x.type is not ty else x
        return x if x.type is ty else self.cast("bitcast", x, ty)

    def trunc(self, x: Value, ty: Type) -> Value:
        if x.type is ty:
            return x
        if type(x) is ConstantInt or x.ones & ty.mask == 0:
            return constant(ty, x.ones)
        if type(x) is Cast and x.opcode in ("trunc", "zext", "sext"):
            return self.resize(x.operands[0], ty, signed=x.opcode == "sext")
        if (inner := with_constant(x, "and")) and inner[1] & ty.mask == ty.mask:
            return self.trunc(inner[0], ty)
        return self.cast("trunc", x, ty)

    def zext(self, x: Value, ty: Type) -> Value:
        if x.type is ty:
            return x
        if type(x) is ConstantInt:
            return constant(ty, x.value)
        if source := _cast_source(x, "zext"):
            return self.zext(source, ty)
        # LLVM's SPIR-V back end miscompiles `zext (trunc x)`, and a mask is no dearer.
        if source := _cast_source(x, "trunc"):
            return self.and_(self.resize(source, ty), x.type.scalar.mask)
        if (inner := with_constant(x, "and")) and (source := _cast_source(inner[0], "trunc")):
            return self.and_(self.resize(source, ty), inner[1])
        return self.cast("zext", x, ty)

    def sext(self, x: Value, ty: Type) -> Value:
        if x.type is ty or x.ones >> x.type.bits - 1 == 0:
            return self.zext(x, ty)
        if type(x) is ConstantInt:
            return constant(ty, x.signed)
        if source := _cast_source(x, "sext"):
            return self.sext(source, ty)
        if (source := _cast_source(x, "trunc")) and source.signs > source.type.bits - x.type.bits:
            return self.resize(source, ty, signed=True)
        return self.cast("sext", x, ty)

    def resize(self, x: Value, ty: Type, signed: bool = False) -> Value:
        """`x` extended or truncated to `ty`."""
        if x.type.bits > ty.bits:
            return self.trunc(x, ty)
        return self.sext(x, ty) if signed else self.zext(x, ty)

    def any_extend(self, x: Value, ty: Type) -> Value:
        """`x` resized to `ty`, with anything in the new bits."""
        return self.resize(_cast_source(x, "trunc") or x, ty)
