"""Makes instructions: folds what it can, and reuses an equal instruction that dominates."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from .cfg import Dominance
from .facts import SHIFTS, creates_poison, infer
from .instructions import (
    Access,
    Alloca,
    AnyInstruction,
    Binary,
    Block,
    Call,
    Cast,
    Flags,
    GetElementPtr,
    Instruction,
    MemberAccess,
    Phi,
)
from .symbols import Function
from .types import (
    I1,
    I8,
    I32,
    PTR,
    VOID,
    Type,
    VectorType,
    int_type,
    member_type,
    pointer_type,
    shaped_like,
    vector_type,
)
from .values import (
    FALSE,
    TRUE,
    Argument,
    Attributes,
    Constant,
    ConstantAggregate,
    ConstantInt,
    Symbol,
    Undefined,
    Value,
    constant,
    elements_of,
    splat_constant,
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
_MAX_LOOK_BACK = 32


def _of(ty: Type, operand: Operand) -> Value:
    if isinstance(operand, Value):
        return operand
    return constant(ty, operand) if ty.mask > 0 else splat_constant(ty, operand)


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


class Builder:
    """Appends to `block`. A fold may remove poison but never adds any."""

    def __init__(self, block: Block, dominance: Dominance | None = None) -> None:
        self.block = block
        self.entry = block
        #: The `!dbg` attachment for new instructions, in the form of `Instruction.metadata`.
        self.location = ""
        self._dominance = dominance or Dominance()
        #: The blocks that `guarded` has added, in order, for the caller to place.
        self.added_blocks: list[Block] = []
        self._terminated: set[Block | None] = set()
        self._made: dict[tuple[object, ...], Instruction] = {}

    def append(self, instruction: AnyInstruction) -> AnyInstruction:
        instruction.block = block = self.block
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

    def at_definition(self, value: Value, build: Callable[[], T]) -> T:
        """Run `build` in the block that defines `value`, so that its code serves every use."""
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

    def binary(self, opcode: str, x: Value, y: Operand, flags: Flags = ()) -> Value:
        """`opcode x, y` with no folding."""
        return self._pure(Binary, opcode, x.type, x, _of(x.type, y), flags=flags)

    def add(self, x: Value, y: Operand) -> Value:
        y = _of(x.type, y)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value + y.value)
            x, y = y, x
        return x if y.ones == 0 else self._pure(Binary, "add", x.type, x, y)

    def sub(self, x: Value, y: Operand) -> Value:
        y = _of(x.type, y)
        if type(y) is ConstantInt:
            return self.add(x, -y.value)
        return zero(x.type) if x is y else self._pure(Binary, "sub", x.type, x, y)

    def neg(self, x: Value) -> Value:
        return self.sub(zero(x.type), x)

    def mul(self, x: Value, y: Operand) -> Value:
        y = _of(x.type, y)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value * y.value)
            x, y = y, x
        if type(y) is ConstantInt and y.value & y.value - 1 == 0:
            return self.shl(x, y.value.bit_length() - 1) if y.value else y
        return self._pure(Binary, "mul", x.type, x, y)

    def udiv(self, x: Value, y: Value) -> Value:
        if type(y) is ConstantInt and y.value:
            if type(x) is ConstantInt or x.ones < y.value:
                return constant(x.type, x.ones // y.value)
            if y.value & y.value - 1 == 0:
                return self.lshr(x, y.value.bit_length() - 1)
        return self.binary("udiv", x, y)

    def urem(self, x: Value, y: Value) -> Value:
        if type(y) is ConstantInt and y.value:
            if type(x) is ConstantInt:
                return constant(x.type, x.value % y.value)
            if x.ones < y.value:
                return x
            if y.value & y.value - 1 == 0:
                return self.and_(x, y.value - 1)
        return self.binary("urem", x, y)

    def and_(self, x: Value, y: Operand) -> Value:
        y = _of(x.type, y)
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
        y = _of(x.type, y)
        if type(x) is ConstantInt:
            if type(y) is ConstantInt:
                return constant(x.type, x.value | y.value)
            x, y = y, x
        if type(y) is ConstantInt and x.ones & ~y.value == 0:
            return y
        return x if y.ones == 0 or x is y else self._pure(Binary, "or", x.type, x, y)

    def xor(self, x: Value, y: Operand) -> Value:
        y = _of(x.type, y)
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
        y = _of(x.type, y)
        if x.ones < 0:
            return self._pure(Binary, "icmp", shaped_like(x.type, I1), x, y, flags=(predicate,))
        if (outcome := _decided(predicate, x, y)) is not None:
            return TRUE if outcome else FALSE
        if type(x) is ConstantInt:
            predicate, x, y = SWAPPED[predicate], y, x
        return self._pure(Binary, "icmp", I1, x, y, flags=(predicate,))

    def fcmp(self, predicate: str, x: Value, y: Value) -> Value:
        return self._pure(Binary, "fcmp", shaped_like(x.type, I1), x, y, flags=(predicate,))

    def select(self, condition: Value, x: Value, y: Operand) -> Value:
        y = _of(x.type, y)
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
        if x.type.bits > ty.bits:
            return self.trunc(x, ty)
        return self.sext(x, ty) if signed else self.zext(x, ty)

    def any_extend(self, x: Value, ty: Type) -> Value:
        """`x` resized to `ty`, with anything in the new bits."""
        return self.resize(_cast_source(x, "trunc") or x, ty)

    # Vectors and aggregates

    def extract_element(self, vector: Value, index: Operand) -> Value:
        index = _of(I32, index)
        if type(index) is ConstantInt:
            for _ in range(_MAX_LOOK_BACK):
                if not isinstance(vector, Instruction) or vector.opcode != "insertelement":
                    break
                base, lane, at = vector.operands
                if type(at) is not ConstantInt:
                    break
                if at.value == index.value:
                    return lane
                vector = base
            if (lanes := elements_of(vector)) and index.value < len(lanes):
                return lanes[index.value]
        return self._pure(Instruction, "extractelement", vector.type.scalar, vector, index)

    def insert_element(self, vector: Value, lane: Value, index: Operand) -> Value:
        return self._pure(Instruction, "insertelement", vector.type, vector, lane, _of(I32, index))

    def shuffle(self, x: Value, y: Value, picks: Sequence[int | None]) -> Value:
        """Lanes of `x` and `y`, where None gives poison."""
        lanes = [Undefined(I32) if pick is None else constant(I32, pick) for pick in picks]
        mask = ConstantAggregate(vector_type(len(picks), I32), lanes)
        ty = vector_type(len(picks), x.type.scalar)
        return self._pure(Instruction, "shufflevector", ty, x, y, mask)

    def vector(self, lanes: Sequence[Value]) -> Value:
        ty = vector_type(len(lanes), lanes[0].type)
        start = [lane if isinstance(lane, Constant) else Undefined(lane.type) for lane in lanes]
        result: Value = ConstantAggregate(ty, start)
        for at, lane in enumerate(lanes):
            if not isinstance(lane, Constant):
                result = self.insert_element(result, lane, at)
        result.defined = all(lane.defined for lane in lanes)
        return result

    def splat(self, lane: Value, ty: Type) -> Value:
        """`lane` in every lane of `ty`, which may be a scalar type."""
        if not isinstance(ty, VectorType):
            return lane
        if isinstance(lane, Constant):
            return self.vector([lane] * ty.count)
        first = self.insert_element(Undefined(ty), lane, 0)
        result = self.shuffle(first, Undefined(ty), [0] * ty.count)
        result.defined = lane.defined
        return result

    def extract_value(self, aggregate: Value, *path: int) -> Value:
        while path and isinstance(aggregate, Constant) and (members := elements_of(aggregate)):
            aggregate, path = members[path[0]], path[1:]
        for _ in range(_MAX_LOOK_BACK):
            if not path or not isinstance(aggregate, MemberAccess):
                break
            inner = aggregate.path
            if aggregate.opcode == "extractvalue":
                return self.extract_value(aggregate.operands[0], *inner, *path)
            if path[: len(inner)] == inner:
                return self.extract_value(aggregate.operands[1], *path[len(inner) :])
            if inner[: len(path)] == path:
                break
            aggregate = aggregate.operands[0]
        if not path:
            return aggregate
        ty = aggregate.type
        for index in path:
            ty = member_type(ty, index)
        key = ("extractvalue", aggregate, path)
        known = self._reusable(key)
        if known is None:
            known = self._made[key] = self.append(
                MemberAccess("extractvalue", ty, [aggregate], path)
            )
        return known

    def insert_value(self, aggregate: Value, member: Value, *path: int) -> Value:
        return self.append(MemberAccess("insertvalue", aggregate.type, [aggregate, member], path))

    def aggregate(self, ty: Type, members: Sequence[Value]) -> Value:
        if all(isinstance(member, Constant) for member in members):
            return ConstantAggregate(ty, members)
        whole = members[0].operands[0] if isinstance(members[0], MemberAccess) else members[0]
        if whole.type is ty and all(
            isinstance(m, MemberAccess) and m.operands == [whole] and m.path == (at,)
            for at, m in enumerate(members)
        ):
            return whole
        result: Value = Undefined(ty)
        for at, member in enumerate(members):
            result = self.insert_value(result, member, at)
        return result

    # Memory, calls and control flow

    def offset(self, pointer: Value, size: int, index_bits: int = 32) -> Value:
        """The address `size` bytes further on, within the same object."""
        if not size:
            return pointer
        key = ("offset", pointer, size)
        known = self._reusable(key)
        if known is None:
            operands = [pointer, constant(int_type(index_bits), size)]
            known = self.append(GetElementPtr(pointer.type, I8, operands, ("inbounds",)))
            self._made[key] = known
        return known

    def load(self, ty: Type, pointer: Value, align: int) -> Access:
        return self.append(Access(ty, [pointer], align))

    def store(self, value: Value, pointer: Value, align: int) -> Access:
        return self.append(Access(VOID, [value, pointer], align))

    def pure_call(
        self, name: str, ty: Type, arguments: Sequence[Value], prefix: Attributes = ()
    ) -> Value:
        """Call a function that only computes its result."""
        key = (name, ty, *arguments)
        known = self._reusable(key)
        if known is None:
            call = Call(ty, Symbol(PTR, "@" + name), arguments, prefix)
            known = self._made[key] = self.append(call)
        return known

    def intrinsic(self, name: str, ty: Type, *arguments: Value) -> Value:
        """Call a pure intrinsic. LLVM's parser adds the type suffix and the declaration."""
        return self.pure_call("llvm." + name, ty, arguments)

    def pure_calls(self) -> set[Instruction]:
        return {made for made in self._made.values() if made.opcode == "call"}

    def stack_slot(self, ty: Type, align: int, space: int) -> Value:
        """An `alloca` at the top of the function, so that a loop does not grow the stack."""
        slot = Alloca(pointer_type(space), ty, align)
        self.entry.instructions.insert(0, slot)
        return slot

    def call(self, callee: Function, *arguments: Value) -> Call:
        """Call a function that may have effects."""
        signature = callee.signature
        convention = tuple(a for a in signature.prefix if a.name.endswith(("_func", "cc")))
        return self.append(
            Call(signature.result, Symbol(PTR, "@" + callee.name), arguments, convention)
        )

    def call_intrinsic(self, name: str, ty: Type, *arguments: Value) -> Call:
        """Call an intrinsic that may have effects."""
        return self.append(Call(ty, Symbol(PTR, "@llvm." + name), arguments))

    def element_pointer(self, indexed: Type, pointer: Value, *indices: Value) -> Value:
        """A `getelementptr` that promises nothing."""
        if all(index.ones == 0 for index in indices):
            return pointer
        return self.append(GetElementPtr(pointer.type, indexed, [pointer, *indices]))

    def guarded(
        self, condition: Value, build: Callable[[], Value], otherwise: Value | None = None
    ) -> Value | None:
        """Run what `build` makes only if `condition` holds. With `otherwise`, give one or the
        other."""
        if type(condition) is ConstantInt:
            return build() if condition.value else otherwise
        before, then, after = self.block, Block(), Block()
        self.branch(condition, then, after)
        self._terminated.add(before)
        self.added_blocks.append(then)
        self.block = then
        value, last = build(), self.block
        self.branch(after)
        self.added_blocks.append(after)
        self.block = after
        if otherwise is None:
            return None
        merged = self.phi(otherwise.type)
        merged.add_incoming(value, last)
        merged.add_incoming(otherwise, before)
        return merged

    def phi(self, ty: Type) -> Phi:
        return self.append(Phi(ty))

    def branch(self, *operands: Value) -> None:
        """Jump to a block, or on a condition to one of two."""
        self.append(Instruction("br", VOID, list(operands)))

    def ret(self, *value: Value) -> None:
        self.append(Instruction("ret", VOID, list(value)))
