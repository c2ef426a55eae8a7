"""The `lower-gather-scatter` pass."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from legalize.pass_api import (
    I8,
    I32,
    VOID,
    Builder,
    Call,
    ConstantInt,
    Instruction,
    InstructionPass,
    PointerType,
    UnsupportedError,
    Value,
    VectorType,
    constant,
    offset_alignment,
)

from .addresses import Scalarizer, Strides, is_uniform

_OPERATIONS = ("masked.gather", "masked.scatter", "masked.load", "masked.store")
_CONTIGUOUS_COUNTS = (2, 4, 8, 16)


class _Access(NamedTuple):
    #: What is stored, or for a load what the lanes that are off yield.
    data: Value
    address: Value
    align: int
    #: Frozen, and one for each lane.
    enabled: Sequence[Value]
    is_store: bool

    @property
    def all_on(self) -> bool:
        return all(isinstance(flag, ConstantInt) and flag.value for flag in self.enabled)


class LowerGatherScatter(InstructionPass):
    """Lowers masked gathers, scatters, loads and stores to plain ones."""

    symbols = tuple("llvm." + name for name in _OPERATIONS)

    def __init__(self, only_illegal: bool = False, any_address: bool = False) -> None:
        #: Lower only the masked loads and stores that `type-legalizer` would have to refuse.
        self._only_illegal = only_illegal
        #: Take lanes out of a vector of pointers that cannot be rebuilt, for a later pass to split.
        self._any_address = any_address
        self._rebuilt: set[Instruction] = set()
        self._scalarizers: dict[bool, Scalarizer] = {}
        self._last_block: object = None

    def matches(self, instruction: Instruction) -> bool:
        if not self._only_illegal:
            return instruction.operation in _OPERATIONS
        if instruction.operation not in ("masked.load", "masked.store"):
            return False
        ty = instruction.operands[1].type if instruction.type is VOID else instruction.type
        has_byte_lanes = isinstance(ty, VectorType) and ty.bits > 0 and ty.scalar.bits % 8 == 0
        return has_byte_lanes and not self.context.target.is_legal(ty)

    def rewrite(self, b: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call)
        access = _read(b, instruction)
        if isinstance(access.data.type.scalar, PointerType) and not self._any_address:
            raise UnsupportedError("the elements are pointers", hint="access them as integers")
        kind = self._classify(access)
        scalars = self._scalarizer(b, through_arithmetic=kind != "gather")
        result: Value | None
        if kind == "gather":
            result = _lane_by_lane(b, access, partial(self._place, b, access, scalars))
        elif kind == "broadcast":
            result = _broadcast(b, access, scalars.lane(access.address, 0))
        elif access.is_store:
            result = b.store(access.data, scalars.lane(access.address, 0), access.align)
        else:
            result = b.load(access.data.type, scalars.lane(access.address, 0), access.align)
        if not self._any_address:
            self._rebuilt.update(scalars.visited)
        scalars.visited.clear()
        self._last_block = b.block
        self.remark(instruction, f"lowered as {kind}")
        self.context.count(f"{kind} accesses")
        return result

    def _scalarizer(self, b: Builder, through_arithmetic: bool) -> Scalarizer:
        """Accesses in a straight line share the lanes of their addresses."""
        if b.block is not self._last_block:
            self._scalarizers = {
                through: Scalarizer(b, through, self._any_address) for through in (False, True)
            }
        return self._scalarizers[through_arithmetic]

    def finish(self) -> None:
        for survivor in filter(self._rebuilt.__contains__, self.function.instructions()):
            message = "this vector of pointers has other users than masked accesses"
            self.context.report("error", message, self.function, survivor, "use scalars there")

    def _classify(self, access: _Access) -> str:
        """When in doubt it is a gather, which is always right."""
        layout, count, element = (
            self.context.module.layout,
            len(access.enabled),
            access.data.type.scalar,
        )
        if not isinstance(access.address.type, VectorType):
            return "contiguous" if access.all_on else "gather"
        strides = Strides(layout, count)
        offsets = strides.of(access.address)
        if is_uniform(offsets) and not strides.relies_on_flags:
            return "broadcast"
        size, wrap = layout.alloc_size(element), 2 ** layout.index_bits(access.address.type.scalar)
        if offsets and access.all_on and count in _CONTIGUOUS_COUNTS and element.bits == 8 * size:
            in_a_row = all((c - offsets[0]) % wrap == at * size for at, c in enumerate(offsets))
            return "contiguous" if in_a_row else "gather"
        return "gather"

    def _place(
        self, b: Builder, access: _Access, scalars: Scalarizer, at: int
    ) -> tuple[Value, int]:
        """One lane's address and alignment."""
        if isinstance(access.address.type, VectorType):
            return scalars.lane(access.address, at), access.align
        element = access.data.type.scalar
        bits = self.context.module.layout.bits(element)
        if bits % 8:
            raise UnsupportedError(
                f"lanes of {element} share bytes, so one that is off cannot be left alone",
                hint="use lanes of whole bytes, or a mask that is all true",
            )
        offset = at * bits // 8
        address = b.element_pointer(I8, access.address, constant(I32, offset))
        return address, offset_alignment(access.align, offset)


def _read(b: Builder, call: Call) -> _Access:
    is_store = call.operation in ("masked.scatter", "masked.store")
    if is_store:
        data, address, mask = call.arguments
    else:
        address, mask, data = call.arguments
    if not isinstance(data.type, VectorType):
        raise UnsupportedError("a scalable vector has no fixed lanes", hint="use a fixed length")
    mask = b.freeze(mask)
    enabled = [b.extract_element(mask, at) for at in range(data.type.count)]
    return _Access(data, address, call.alignment(is_store), enabled, is_store)


def _lane_by_lane(b: Builder, access: _Access, place: Callable[[int], tuple[Value, int]]) -> Value:
    """Lane 0 first, so that of two stores to one address the higher lane's wins."""
    result = access.data
    for at, is_on in enumerate(access.enabled):
        if is_on.ones == 0:
            continue
        address, align = place(at)
        lane = b.extract_element(access.data, at)
        if access.is_store:
            b.guarded(is_on, partial(b.store, lane, address, align))
        elif loaded := b.guarded(is_on, partial(b.load, lane.type, address, align), lane):
            result = b.insert_element(result, loaded, at)
    return result


def _broadcast(b: Builder, access: _Access, address: Value) -> Value | None:
    any_on, data = reduce(b.or_, access.enabled), access.data
    first = b.extract_element(data, 0)
    if access.is_store:
        winner = first
        for at, is_on in enumerate(access.enabled):
            winner = b.select(is_on, b.extract_element(data, at), winner)
        return b.guarded(any_on, partial(b.store, winner, address, access.align))
    loaded = b.guarded(any_on, partial(b.load, first.type, address, access.align), first)
    assert loaded
    everywhere = b.splat(loaded, data.type)
    return everywhere if access.all_on else b.select(b.vector(access.enabled), everywhere, data)
