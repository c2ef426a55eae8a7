"""Operations across lanes: extract, insert, shuffle and bitcast."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.types import I32, Type, VectorType, lane_count, vector_type
from legalize.ir.values import ConstantInt, Undefined, Value, constant, zero

from .. import bits
from ..builder import Int, LaneFlags, Lowered, RuleBuilder
from ..forms import as_index, chunks, from_bits, lanes, lanes_to_bits, single, to_bits, undefined
from ..integers.arithmetic import mul
from ..integers.shifts import shift
from ..picking import Picks, picked_lanes


def _signed_lane(b: RuleBuilder, vector: Int, offset: int, width: int) -> Int:
    """Mask the lane, move it to the top of its holder, truncate, and shift it back down."""
    (holder,) = b.target.holders(width)
    index, place = divmod(offset, vector.top.type.bits)
    lane = b.and_(vector.parts[index], (1 << width) - 1 << place)
    spare = holder.bits - width
    lane = b.shl(lane, spare - place) if place < spare else b.lshr(lane, place - spare)
    return Int(width, (b.ashr(b.trunc(lane, holder), spare),))


def _bit_offset(b: RuleBuilder, index: Lowered, width: int) -> Int:
    position = bits.frozen(b, bits.resize(b, to_bits(b, index), 32))
    return mul(b, position, bits.literal(b, 32, width))


def extract(b: RuleBuilder, vector: Lowered, index: Lowered, signed: bool = True) -> Lowered:
    """One lane. With `signed`, a packed lane at a constant index comes sign-extended."""
    ty, at = vector.type.scalar, to_bits(b, index).value
    if at is not None and at >= lane_count(vector.type):
        return Lowered(ty, tuple(map(zero, b.target.plan(ty).parts)))  # as for any poison lane
    if packed := b.mask_flags.get(vector):
        return single(_extract_flag(b, packed, index))
    if not b.target.is_dense(ty):
        return single(_extract_from_chunks(b, vector, as_index(b, index, 32)))
    whole = to_bits(b, vector)
    if at is None:
        whole = shift(b, whole, _bit_offset(b, index, ty.bits), "lshr")
        return Lowered(ty, bits.resize(b, whole, ty.bits).parts)
    if signed and at * ty.bits % b.word.bits + ty.bits <= b.word.bits:
        return Lowered(ty, _signed_lane(b, whole, at * ty.bits, ty.bits).parts)
    return Lowered(ty, bits.read_bits(b, whole, at * ty.bits, ty.bits).parts)


def _extract_flag(b: RuleBuilder, mask: LaneFlags, index: Lowered) -> Value:
    width, flags = mask
    if (at := to_bits(b, index).value) is None:
        flags, at = shift(b, flags, _bit_offset(b, index, width), "lshr"), 0
    return bits.read_bits(b, flags, (at + 1) * width - 1, 1).top


def _extract_from_chunks(b: RuleBuilder, vector: Lowered, index: Value) -> Value:
    if len(vector.parts) == 1 and isinstance(vector.parts[0].type, VectorType):
        return b.extract_element(vector.parts[0], index)
    index, found = b.freeze(index), None
    for start, part in chunks(vector):
        within = b.sub(index, start)
        inside = b.icmp("ult", within, lane_count(part.type))
        if inside.ones == 0:
            continue
        if isinstance(part.type, VectorType):
            # An index that is out of range is undefined behaviour in SPIR-V, even if unused.
            part = b.extract_element(part, b.select(inside, within, 0))
        found = part if found is None else b.select(inside, part, found)
    return found or Undefined(vector.type.scalar)


def insert(b: RuleBuilder, vector: Lowered, lane: Lowered, index: Lowered) -> Lowered:
    ty, at = vector.type, to_bits(b, index).value
    if at is not None and at >= lane_count(ty):
        return undefined(b, ty)
    if not b.target.is_dense(ty):
        return _insert_into_chunks(b, vector, lane.parts[0], as_index(b, index, 32))
    whole, field = to_bits(b, vector), to_bits(b, lane)
    if at is not None:
        return Lowered(ty, bits.write_bits(b, whole, at * field.bits, field).parts)
    offset = _bit_offset(b, index, field.bits)
    hole = shift(b, bits.literal(b, ty.bits, (1 << field.bits) - 1), offset, "shl")
    field = bits.zero_extended(b, bits.resize(b, bits.frozen(b, field), ty.bits))
    cleared = bits.and_(b, bits.frozen(b, whole), bits.not_(b, hole))
    return Lowered(ty, bits.or_(b, cleared, shift(b, field, offset, "shl")).parts)


def _insert_into_chunks(b: RuleBuilder, vector: Lowered, lane: Value, index: Value) -> Lowered:
    if b.target.is_legal(vector.type):
        return single(b.insert_element(vector.parts[0], lane, index))
    index, parts = b.freeze(index), []
    for start, part in chunks(vector):
        count = lane_count(part.type)
        if count == 1:
            part = b.select(b.icmp("eq", index, start), lane, part)
        elif not isinstance(index, ConstantInt):
            numbers = b.vector([constant(I32, start + at) for at in range(count)])
            here = b.icmp("eq", b.splat(index, numbers.type), numbers)
            part = b.select(here, b.splat(lane, part.type), part)
        elif start <= index.value < start + count:
            part = b.insert_element(part, lane, index.value - start)
        parts.append(part)
    return Lowered(vector.type, tuple(parts))


def shuffle(b: RuleBuilder, sources: Sequence[Lowered], picks: Picks) -> Lowered:
    """Lanes of the sources laid end to end; None gives poison."""
    ty = vector_type(len(picks), sources[0].type.scalar)
    if b.target.is_dense(ty):
        return _shuffle_packed(b, sources, picks, ty)
    parts, start = [], 0
    for chunk in b.target.plan(ty).parts:
        wanted = picks[start : (start := start + lane_count(chunk))]
        parts.append(
            _gather(b, chunk, [None if pick is None else _origin(sources, pick) for pick in wanted])
        )
    return Lowered(ty, tuple(parts))


def _origin(sources: Sequence[Lowered], pick: int) -> tuple[Value, int]:
    """The chunk that holds a lane of the sources, and the lane's place in it."""
    for source in sources:
        if pick < lane_count(source.type):
            break
        pick -= lane_count(source.type)
    longest = lane_count(source.parts[0].type)
    chunk, pick = divmod(pick, longest)
    while pick >= lane_count(source.parts[chunk].type):  # the last few are shorter
        chunk, pick = chunk + 1, pick - lane_count(source.parts[chunk].type)
    return source.parts[chunk], pick


def _gather(b: RuleBuilder, ty: Type, origins: Sequence[tuple[Value, int] | None]) -> Value:
    sources = list(dict.fromkeys(origin[0] for origin in origins if origin))
    shapes = {source.type for source in sources}
    if isinstance(ty, VectorType) and len(sources) <= 2 and len(shapes) == 1:
        count = lane_count(*shapes)
        picks = [origin and sources.index(origin[0]) * count + origin[1] for origin in origins]
        if count > 1:
            is_whole = picks == list(range(count))
            return sources[0] if is_whole else b.shuffle(sources[0], sources[-1], picks)
    values = [
        lanes(b, single(origin[0]))[origin[1]].parts[0] if origin else Undefined(ty.scalar)
        for origin in origins
    ]
    return b.vector(values) if isinstance(ty, VectorType) else values[0]


def _shuffle_packed(b: RuleBuilder, sources: Sequence[Lowered], picks: Picks, ty: Type) -> Lowered:
    width, words = ty.scalar.bits, [to_bits(b, source) for source in sources]
    if len(distinct := set(picks) - {None}) == 1:
        from .packed import splat  # start-up counts

        return splat(b, picked_lanes(b, words, width, list(distinct)), ty)
    return Lowered(ty, picked_lanes(b, words, width, picks).parts)


def bitcast(b: RuleBuilder, x: Lowered, ty: Type) -> Lowered:
    if x.type.scalar is ty.scalar:
        return Lowered(ty, x.parts)
    both_packed = b.target.is_dense(x.type) and b.target.is_dense(ty)
    if lane_count(x.type) > 1 and lane_count(ty) > 1 and not both_packed:
        return from_bits(b, lanes_to_bits(b, x), ty)
    return from_bits(b, to_bits(b, x), ty)
