"""Views of a lowered value: as bits, as lanes, as members, and in its original type."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from legalize.ir.types import (
    I16,
    ArrayType,
    FloatType,
    IntType,
    Type,
    VectorType,
    int_type,
    is_aggregate,
    is_mask,
    lane_count,
    member_type,
    member_types,
    vector_type,
)
from legalize.ir.values import ConstantAggregate, Undefined, Value, constant, elements_of, zero

from .bits import concatenate, frozen, read_bits, resize
from .builder import Int, LaneFlags, Lowered, RuleBuilder
from .masks import traced_bits
from .restride import flags_to_bits


def single(value: Value) -> Lowered:
    """A value of a legal type."""
    return Lowered(value.type, (value,))


def frozen_parts(b: RuleBuilder, value: Lowered) -> Lowered:
    return Lowered(value.type, tuple(map(b.freeze, value.parts)))


def split(b: RuleBuilder, value: Value) -> Int:
    """An integer of any width, cut into parts."""
    holders = b.target.holders(value.type.bits)
    if len(holders) == 1:
        return Int(value.type.bits, (b.zext(value, holders[0]),))
    value = b.freeze(value)
    parts = [b.trunc(b.lshr(value, at * ty.bits), ty) for at, ty in enumerate(holders)]
    return Int(value.type.bits, tuple(parts))


def join(b: RuleBuilder, x: Int) -> Value:
    """The inverse of `split`."""
    ty = int_type(x.bits)
    whole = b.resize(x.parts[0], ty)
    for at, part in enumerate(x.parts[1:], 1):
        whole = b.or_(whole, b.shl(b.zext(part, ty), at * part.type.bits))
    return whole


def _carrier(b: RuleBuilder, ty: Type) -> Type | None:
    """A legal type that `ty` can be bitcast to and that is made of whole parts."""
    holders = b.target.holders(ty.bits)
    carrier = vector_type(len(holders), b.word) if holders[1:] else holders[0]
    fits = carrier.bits == ty.bits and b.target.is_legal(carrier)
    return carrier if fits and ty.scalar.bits % 8 == 0 else None


def _through_memory(b: RuleBuilder, ty: Type) -> tuple[Value, list[Value]]:
    """A slot for a float that no legal type matches in size, and the address of each byte pair."""
    slot = b.stack_slot(ty, 2, b.layout.stack_space)
    return slot, [b.offset(slot, at) for at in range(0, ty.bits // 8, 2)]


def _lane_weights(count: int) -> Value:
    ty = int_type(max(count, 8))
    return ConstantAggregate(vector_type(count, ty), [constant(ty, 1 << at) for at in range(count)])


def _part_to_bits(b: RuleBuilder, part: Value) -> Int:
    ty = part.type
    if isinstance(ty, IntType):
        return split(b, part)
    if is_mask(ty) and (traced := traced_bits(b, part)):
        return traced
    if is_mask(ty) and elements_of(part) is None:
        weights = _lane_weights(ty.bits)
        chosen = b.select(part, weights, zero(weights.type))
        total = b.intrinsic("vector.reduce.or", weights.type.scalar, chosen)
        total = b.assume(total, ones=(1 << ty.bits) - 1)
        return resize(b, split(b, total), ty.bits)
    if carrier := _carrier(b, ty):
        return Int(ty.bits, tuple(_lanes_of(b, b.bitcast(part, carrier))))
    if isinstance(ty, FloatType):
        slot, pairs = _through_memory(b, ty)
        b.store(part, slot, 2)
        return concatenate(b, [split(b, b.load(I16, pair, 2)) for pair in pairs])
    return concatenate(b, [_part_to_bits(b, lane) for lane in _lanes_of(b, part)])


def _part_from_bits(b: RuleBuilder, x: Int, ty: Type) -> Value:
    if isinstance(ty, IntType):
        return join(b, x)
    if is_mask(ty) and x.value is None:
        weights = _lane_weights(ty.bits)
        bits = join(b, Int(weights.type.scalar.bits, x.parts))
        return b.icmp("ne", b.and_(b.splat(bits, weights.type), weights), zero(weights.type))
    if _carrier(b, ty):
        return b.bitcast(b.vector(x.parts) if x.is_wide else x.top, ty)
    x, size = frozen(b, x), ty.scalar.bits
    if isinstance(ty, FloatType):
        slot, pairs = _through_memory(b, ty)
        for at, pair in enumerate(pairs):
            b.store(join(b, read_bits(b, x, 16 * at, 16)), pair, 2)
        return b.load(ty, slot, 2)
    fields = [read_bits(b, x, at, size) for at in range(0, ty.bits, size)]
    return b.vector([_part_from_bits(b, field, ty.scalar) for field in fields])


def to_bits(b: RuleBuilder, value: Lowered) -> Int:
    """The bits of a number or a vector. A poison lane may poison them all."""
    ty, parts = value
    if b.target.is_dense(ty):
        return Int(ty.bits, parts)
    if value in b.mask_flags:
        return flags_to_bits(b, b.mask_flags[value])
    if len(parts) == 1:
        return _part_to_bits(b, parts[0])
    return concatenate(b, [_part_to_bits(b, part) for part in parts])


def lanes_to_bits(b: RuleBuilder, vector: Lowered) -> Int:
    """As `to_bits`, but a poison lane leaves the others as they are."""
    if b.target.is_dense(vector.type):
        return frozen(b, to_bits(b, vector))
    if vector in b.mask_flags:
        return to_bits(b, vector)
    traced = [traced_bits(b, part) if is_mask(part.type) else None for part in vector.parts]
    fields = [
        frozen(b, bits) if bits else _part_to_bits(b, b.freeze(part))
        for bits, part in zip(traced, vector.parts, strict=True)
    ]
    return concatenate(b, fields) if fields[1:] else fields[0]


def from_bits(b: RuleBuilder, x: Int, ty: Type) -> Lowered:
    if b.target.is_dense(ty):
        return Lowered(ty, x.parts)
    if is_mask(ty):
        return mask_from_flags(b, LaneFlags(1, x), ty)
    return _cut_into_parts(b, x, ty)


def _cut_into_parts(b: RuleBuilder, x: Int, ty: Type) -> Lowered:
    parts, offset = [], 0
    for part in b.target.plan(ty).parts:
        parts.append(_part_from_bits(b, read_bits(b, x, offset, part.bits), part))
        offset += part.bits
    return Lowered(ty, tuple(parts))


def mask_from_flags(b: RuleBuilder, flags: LaneFlags, ty: Type) -> Lowered:
    """A mask that remembers its packed form. If only that is used, the mask itself dies."""
    mask = _cut_into_parts(b, flags_to_bits(b, flags), ty)
    if isinstance(mask.parts[0].type, VectorType):
        b.mask_flags.setdefault(mask, flags)
    return mask


def _lanes_of(b: RuleBuilder, part: Value) -> Sequence[Value]:
    if not isinstance(part.type, VectorType):
        return [part]
    return elements_of(part) or [b.extract_element(part, at) for at in range(part.type.count)]


def lanes(b: RuleBuilder, vector: Lowered) -> list[Lowered]:
    ty = vector.type.scalar
    if not b.target.is_dense(ty):
        return [single(lane) for part in vector.parts for lane in _lanes_of(b, part)]
    whole = Int(vector.type.bits, vector.parts)
    offsets = range(0, whole.bits, ty.bits)
    return [Lowered(ty, read_bits(b, whole, at, ty.bits).parts) for at in offsets]


def from_lanes(b: RuleBuilder, ty: Type, given: Sequence[Lowered]) -> Lowered:
    if b.target.is_dense(ty):
        fields = [frozen(b, Int(ty.scalar.bits, lane.parts)) for lane in given]
        return Lowered(ty, concatenate(b, fields).parts)
    values = (lane.parts[0] for lane in given)
    parts = [
        b.vector(list(islice(values, part.count))) if isinstance(part, VectorType) else next(values)
        for part in b.target.plan(ty).parts
    ]
    return Lowered(ty, tuple(parts))


def chunks(vector: Lowered) -> Iterator[tuple[int, Value]]:
    """Each part of a vector of legal lanes, with the index of its first lane."""
    start = 0
    for part in vector.parts:
        yield start, part
        start += lane_count(part.type)


def members(b: RuleBuilder, aggregate: Lowered) -> list[Lowered]:
    ty, parts = aggregate.type, iter(aggregate.parts)
    if b.target.is_legal(ty):
        return [
            single(b.extract_value(aggregate.parts[0], at)) for at, _ in enumerate(member_types(ty))
        ]
    return [Lowered(m, tuple(islice(parts, len(b.target.plan(m).parts)))) for m in member_types(ty)]


def from_members(b: RuleBuilder, ty: Type, given: Sequence[Lowered]) -> Lowered:
    parts = tuple(part for member in given for part in member.parts)
    return single(b.aggregate(ty, parts)) if b.target.is_legal(ty) else Lowered(ty, parts)


def undefined(b: RuleBuilder, ty: Type, keyword: str = "poison") -> Lowered:
    return Lowered(ty, tuple(Undefined(part, keyword) for part in b.target.plan(ty).parts))


def as_index(b: RuleBuilder, value: Lowered, bits: int, signed: bool = False) -> Value:
    """An integer as one value of `bits` bits."""
    return join(b, resize(b, to_bits(b, value), bits, signed))


def to_original(b: RuleBuilder, value: Lowered) -> Value:
    """One value of the original type, for an instruction that must keep it."""
    ty = value.type
    if b.target.is_legal(ty):
        return value.parts[0]
    if is_aggregate(ty):
        return b.aggregate(ty, [to_original(b, member) for member in members(b, value)])
    if isinstance(ty, IntType):
        return join(b, Int(ty.bits, value.parts))
    return b.vector([to_original(b, lane) for lane in lanes(b, value)])


def from_original(b: RuleBuilder, value: Value) -> Lowered:
    ty = value.type
    if b.target.is_legal(ty):
        return single(value)
    b.target.plan(ty)
    if is_aggregate(ty):
        inner = [b.extract_value(value, at) for at, _ in enumerate(member_types(ty))]
        return from_members(b, ty, [from_original(b, member) for member in inner])
    if isinstance(ty, IntType):
        return Lowered(ty, split(b, value).parts)
    return from_lanes(b, ty, [from_original(b, lane) for lane in _lanes_of(b, value)])


def _span(b: RuleBuilder, ty: Type, index: int) -> slice:
    """Where a member's parts are among those of an illegal aggregate."""
    size = len(b.target.plan(member_type(ty, index)).parts)
    if isinstance(ty, ArrayType):
        return slice(index * size, (index + 1) * size)
    start = sum(len(b.target.plan(earlier).parts) for earlier in ty.members[:index])
    return slice(start, start + size)


def member(b: RuleBuilder, aggregate: Lowered, path: Sequence[int]) -> Lowered:
    ty, parts = aggregate
    if not path:
        return aggregate
    if b.target.is_legal(ty):
        return single(b.extract_value(parts[0], *path))
    return member(b, Lowered(member_type(ty, path[0]), parts[_span(b, ty, path[0])]), path[1:])


def with_member(b: RuleBuilder, aggregate: Lowered, path: Sequence[int], new: Lowered) -> Lowered:
    ty, parts = aggregate
    if not path:
        return new
    if b.target.is_legal(ty):
        return single(b.insert_value(parts[0], new.parts[0], *path))
    span = _span(b, ty, path[0])
    inner = with_member(b, member(b, aggregate, path[:1]), path[1:], new)
    return Lowered(ty, parts[: span.start] + inner.parts + parts[span.stop :])
