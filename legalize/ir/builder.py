"""The builder: vectors, aggregates, memory, calls and control flow, on top of scalar folding."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from .cfg import Dominance
from .facts import infer
from .folding import FoldingBuilder, Operand, as_value
from .instructions import (
    Access,
    Alloca,
    AtomicUpdate,
    Binary,
    Block,
    Call,
    Fence,
    GetElementPtr,
    Instruction,
    MemberAccess,
    Phi,
    Switch,
)
from .symbols import Function, calling_convention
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
    Attributes,
    Constant,
    ConstantAggregate,
    ConstantInt,
    Symbol,
    Undefined,
    Value,
    constant,
    element_of,
)

_MAX_LOOK_BACK = 32
AnyBuilder = TypeVar("AnyBuilder", bound="Builder")


class Builder(FoldingBuilder):
    """Makes instructions. It folds integer constants and reuses an equal instruction, so a result
    may be any `Value`. A right operand may be a Python number."""

    def __init__(self, block: Block, dominance: Dominance | None = None) -> None:
        super().__init__(block, dominance)
        #: The blocks that `guarded` has added, in order, for the caller to place.
        self.added_blocks: list[Block] = []

    def for_function(self: AnyBuilder, entry: Block) -> AnyBuilder:
        """A builder of the same kind, for another function."""
        return type(self)(entry)

    # Floats and pointers, on which nothing folds

    def fadd(self, x: Value, y: Value | float) -> Value:
        return self.binary("fadd", x, y)

    def fsub(self, x: Value, y: Value | float) -> Value:
        return self.binary("fsub", x, y)

    def fmul(self, x: Value, y: Value | float) -> Value:
        return self.binary("fmul", x, y)

    def fdiv(self, x: Value, y: Value | float) -> Value:
        return self.binary("fdiv", x, y)

    def frem(self, x: Value, y: Value | float) -> Value:
        return self.binary("frem", x, y)

    def fneg(self, x: Value) -> Value:
        return self._pure(Instruction, "fneg", x.type, x)

    def fcmp(self, predicate: str, x: Value, y: Value | float) -> Value:
        ty = shaped_like(x.type, I1)
        return self._pure(Binary, "fcmp", ty, x, as_value(x.type, y), flags=(predicate,))

    def fptrunc(self, x: Value, ty: Type) -> Value:
        return self.cast("fptrunc", x, ty)

    def fpext(self, x: Value, ty: Type) -> Value:
        return self.cast("fpext", x, ty)

    def fptoui(self, x: Value, ty: Type) -> Value:
        return self.cast("fptoui", x, ty)

    def fptosi(self, x: Value, ty: Type) -> Value:
        return self.cast("fptosi", x, ty)

    def uitofp(self, x: Value, ty: Type) -> Value:
        return self.cast("uitofp", x, ty)

    def sitofp(self, x: Value, ty: Type) -> Value:
        return self.cast("sitofp", x, ty)

    def ptrtoint(self, x: Value, ty: Type) -> Value:
        return self.cast("ptrtoint", x, ty)

    def ptrtoaddr(self, x: Value, ty: Type) -> Value:
        return self.cast("ptrtoaddr", x, ty)

    def inttoptr(self, x: Value, ty: Type) -> Value:
        return self.cast("inttoptr", x, ty)

    def addrspacecast(self, x: Value, ty: Type) -> Value:
        return self.cast("addrspacecast", x, ty)

    # Vectors and aggregates

    def extract_element(self, vector: Value, index: Operand) -> Value:
        index = as_value(I32, index)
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
            is_inside = isinstance(vector.type, VectorType) and index.value < vector.type.count
            if is_inside and (known := element_of(vector, index.value)):
                return known
        return self._pure(Instruction, "extractelement", vector.type.scalar, vector, index)

    def insert_element(self, vector: Value, lane: Value, index: Operand) -> Value:
        return self._pure(
            Instruction, "insertelement", vector.type, vector, lane, as_value(I32, index)
        )

    def shuffle(self, x: Value, y: Value, picks: Sequence[int | None]) -> Value:
        """A `shufflevector` that picks lanes of `x` and `y`. A pick of None gives poison."""
        lanes = [Undefined(I32) if pick is None else constant(I32, pick) for pick in picks]
        mask = ConstantAggregate(vector_type(len(picks), I32), lanes)
        ty = vector_type(len(picks), x.type.scalar)
        return self._pure(Instruction, "shufflevector", ty, x, y, mask)

    def vector(self, lanes: Sequence[Value]) -> Value:
        """A vector of these lanes."""
        ty = vector_type(len(lanes), lanes[0].type)
        start = [lane if isinstance(lane, Constant) else Undefined(lane.type) for lane in lanes]
        result: Value = ConstantAggregate(ty, start)
        for at, lane in enumerate(lanes):
            if not isinstance(lane, Constant):
                result = self.insert_element(result, lane, at)
        return self._mark_defined(result, all(lane.defined for lane in lanes))

    def splat(self, lane: Value, ty: Type) -> Value:
        """`lane` in every lane of `ty`, which may be a scalar type."""
        if not isinstance(ty, VectorType):
            return lane
        if isinstance(lane, Constant):
            return self.vector([lane] * ty.count)
        first = self.insert_element(Undefined(ty), lane, 0)
        return self._mark_defined(self.shuffle(first, Undefined(ty), [0] * ty.count), lane.defined)

    def _mark_defined(self, vector: Value, is_defined: bool) -> Value:
        """Inference sees one instruction at a time, and so misses that every lane has been set."""
        if is_defined and isinstance(vector, Instruction):
            vector.defined = True
        return vector

    def extract_value(self, aggregate: Value, *path: int) -> Value:
        while (
            path and isinstance(aggregate, Constant) and (member := element_of(aggregate, path[0]))
        ):
            aggregate, path = member, path[1:]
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

    def atomicrmw(
        self, update: str, pointer: Value, x: Value, align: int, ordering: str, scope: str = ""
    ) -> AtomicUpdate:
        return self.append(AtomicUpdate(update, [pointer, x], align, (ordering,), scope))

    def cmpxchg(
        self,
        pointer: Value,
        expected: Value,
        new: Value,
        align: int,
        orderings: tuple[str, ...],
        scope: str = "",
    ) -> AtomicUpdate:
        """Compare and exchange. `orderings` are that on success and that on failure."""
        operands = [pointer, expected, new]
        return self.append(AtomicUpdate("cmpxchg", operands, align, orderings, scope))

    def fence(self, ordering: str, scope: str = "") -> Fence:
        return self.append(Fence(ordering, scope))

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
        infer(slot)
        self.entry.instructions.insert(0, slot)
        return slot

    def call(self, callee: Function, *arguments: Value) -> Call:
        """Call a function that may have effects."""
        signature = callee.signature
        convention = calling_convention(signature.prefix)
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
        """An empty phi. Fill it with its `add_incoming(value, block)`."""
        return self.append(Phi(ty))

    def branch(self, *operands: Value) -> None:
        """Jump to a block, or on a condition to one of two."""
        self.append(Instruction("br", VOID, list(operands)))

    def switch(self, selector: Value, default: Block, cases: Mapping[int, Block]) -> Switch:
        listed = (x for case, to in cases.items() for x in (constant(selector.type, case), to))
        return self.append(Switch("switch", VOID, [selector, default, *listed]))

    def unreachable(self) -> None:
        self.append(Instruction("unreachable", VOID, []))

    def ret(self, *value: Value) -> None:
        self.append(Instruction("ret", VOID, list(value)))
