"""The intrinsics that work across lanes, as rules for vectors of any length and lane type."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from legalize.ir.instructions import Call
from legalize.ir.types import IntType, lane_count
from legalize.ir.values import FALSE
from legalize.support.diagnostics import UnsupportedError

from .. import bits
from ..builder import Lowered, RuleBuilder
from ..forms import from_bits, from_lanes, from_members, frozen_parts, lanes, single, to_bits
from ..integers.bitcounts import cttz
from ..integers.comparisons import compare_with
from ..integers.overflow import saturating_sub
from .across import shuffle
from .reductions import REDUCTIONS, reduce_chunks, reduce_flags, reduce_packed

Operands = Sequence[Lowered]


def _reduce(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    name = REDUCTIONS[call.operation]
    if packed := b.mask_flags.get(operands[0]):
        return single(reduce_flags(b, name, packed))
    if b.target.is_dense(call.type):
        return reduce_packed(b, name, operands[0])
    return single(reduce_chunks(b, call, name, operands))


def _steps(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    ty = call.type
    steps = [bits.literal(b, ty.scalar.bits, at) for at in range(lane_count(ty))]
    return from_lanes(b, ty, [from_bits(b, step, ty.scalar) for step in steps])


def _active_lanes(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    """Lane k is on if `base + k`, which does not wrap, is below `limit`."""
    base, limit = (to_bits(b, x) for x in operands)
    room = bits.frozen(b, saturating_sub(b, limit, base, signed=False))
    flags = [
        FALSE if k >> room.bits else compare_with(b, "ugt", room, k)
        for k in range(lane_count(call.type))
    ]
    return from_lanes(b, call.type, list(map(single, flags)))


def _first_nonzero_lane(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    """The index of the first lane that is not zero, or else the number of lanes."""
    given = lanes(b, frozen_parts(b, operands[0]))
    flags = [bits.flag(compare_with(b, "ne", to_bits(b, lane), 0)) for lane in given]
    count = cttz(b, bits.concatenate(b, [*flags, bits.literal(b, 1, 1)]))
    return from_bits(b, bits.resize(b, count, call.type.bits), call.type)


def _constant_index(b: RuleBuilder, operands: Operands) -> int:
    index = to_bits(b, operands[-1]).value
    if index is None:
        raise UnsupportedError("the offset is known only at run time", hint="use a constant")
    return index


def _picked(b: RuleBuilder, operands: Operands, picks: Iterable[int]) -> Lowered:
    sources = [x for x in operands if not isinstance(x.type, IntType)]
    total = sum(lane_count(x.type) for x in sources)
    return shuffle(b, sources, [pick if 0 <= pick < total else None for pick in picks])


def _reverse(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    return _picked(b, operands, reversed(range(lane_count(call.type))))


def _window(b: RuleBuilder, call: Call, operands: Operands, from_the_end: bool = False) -> Lowered:
    """Lanes in a row, which may run on into a second operand."""
    index, count = _constant_index(b, operands), lane_count(call.type)
    start = count - index if from_the_end else index
    return _picked(b, operands, range(start, start + count))


def _insert(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    index, count = _constant_index(b, operands), lane_count(call.type)
    inserted = range(index, index + lane_count(operands[1].type))
    picks = (count + at - index if at in inserted else at for at in range(count))
    return _picked(b, operands, picks)


def _interleave(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    count, sources = lane_count(operands[0].type), range(len(operands))
    return _picked(b, operands, (source * count + at for at in range(count) for source in sources))


def _deinterleave(b: RuleBuilder, call: Call, operands: Operands) -> Lowered:
    count, ways = lane_count(operands[0].type), len(call.type.members)
    fields = [_picked(b, operands, range(first, count, ways)) for first in range(ways)]
    return from_members(b, call.type, fields)


ACROSS_LANES: dict[str, Callable[[RuleBuilder, Call, Operands], Lowered]] = {
    **dict.fromkeys(REDUCTIONS, _reduce),
    "stepvector": _steps,
    "get.active.lane.mask": _active_lanes,
    "experimental.cttz.elts": _first_nonzero_lane,
    "vector.reverse": _reverse,
    "vector.extract": _window,
    "vector.insert": _insert,
    "vector.splice.left": _window,
    "vector.splice.right": partial(_window, from_the_end=True),
    **{f"vector.interleave{ways}": _interleave for ways in range(2, 9)},
    **{f"vector.deinterleave{ways}": _deinterleave for ways in range(2, 9)},
}
