"""Sklansky's scan, first over the lanes of each sub-group and then over the sub-groups.

Each step joins pairs of neighbouring blocks, so that the blocks double in size. The last member of
a lower block holds its total, and each member of the upper block combines that with its own value.
The very last member ends with the reduction and hands it round, so all get the same bits.

Every loop runs at least once. PoCL copies all the code that follows a barrier which may be skipped,
and its shuffles hold barriers.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from legalize.ir.types import VectorType, lane_count
from legalize.ir.values import Value
from legalize.target.profile import Profile
from legalize.target.spirv_numbers import GroupOperation, Scope

from ..builder import RuleBuilder
from ..forms import join, split
from ..integers.operators import Bits
from ..routines import routine
from .spelling import Collective, Request
from .work_items import SLOTS, WorkItem


class Operator(NamedTuple):
    #: Tells its helpers from those of any other operator.
    name: str
    combine: Callable[[RuleBuilder, Bits, Bits], Bits]
    #: What an exclusive scan starts with. It is never combined, so a sum of -0 stays -0.
    identity: int


class _Lanes(NamedTuple):
    """Those of a sub-group that take part."""

    own: Bits
    size: Bits
    #: None if all do.
    active: Bits | None

    def end_below(self, limit: Bits) -> Bits:
        """One more than the last lane below `limit`, or 0 if there is none."""
        if self.active is None:
            return limit.at_most(self.size)
        unwanted = self.active.width - limit.at_most(self.active.width)
        zeros = (self.active << unwanted.at_most(self.active.width - 1)).leading_zeros().resize(32)
        end = self.active.width - unwanted
        return end - zeros.at_most(end)


@routine
def _scan_lanes(
    b: RuleBuilder, item: WorkItem, operator: Operator, x: Bits, lanes: _Lanes, span: Bits
) -> Bits:
    """Inclusive, within each run of `span` lanes."""
    block = span.like(1)
    while True:
        start, end = lanes.own & -(block << 1), lanes.end_below(lanes.own & -block)
        has_lower = (end > start) & (block < span)
        lower = item.shuffle(x, has_lower.choose(end - 1, lanes.own))
        x = has_lower.choose(operator.combine(b, lower, x), x)
        block <<= 1
        if block >= span:
            return x


class _Places(NamedTuple):
    """How values pass between sub-groups. Each of `size` places has one giver."""

    size: Bits
    gives: Bits
    given_to: Bits
    #: A work-item that takes from no place gets any value.
    taken_from: Bits


@routine
def _through_slots(b: RuleBuilder, item: WorkItem, x: Bits, places: _Places) -> Bits:
    """If there are more places than slots, they take turns."""
    first, taken = places.size.like(0), x
    while True:
        if places.gives & (places.given_to - first < SLOTS):
            item.write(places.given_to - first, x)
        item.barrier()
        if places.taken_from - first < (places.size - first).at_most(SLOTS):
            taken = item.read(places.taken_from - first, x.width)
        item.barrier()
        first += SLOTS
        if first >= places.size:
            return taken


@routine
def _through_sums(b: RuleBuilder, item: WorkItem, x: Bits, places: _Places) -> Bits:
    """One place at a time, to which all but its giver add zero."""
    place, taken = places.size.like(0), x
    while True:
        given = (places.gives & (places.given_to == place)).choose(x, x.like(0))
        taken = (places.taken_from == place).choose(item.sum_over_work_group(given), taken)
        place += 1
        if place >= places.size:
            return taken


def _exchange(b: RuleBuilder, item: WorkItem, x: Bits, places: _Places) -> Bits:
    return (_through_slots if item.has_slots else _through_sums)(b, item, x, places)


@routine
def _scan_sub_groups(
    b: RuleBuilder, item: WorkItem, operator: Operator, x: Bits, is_last: Bits, reduces: bool
) -> Bits:
    """Inclusive. A reduction leaves out the sub-groups whose values nobody will read."""
    own, count = item.sub_group(), item.sub_group_count()
    level = own.like(0)
    while True:
        block, pair = own.like(1) << level, own >> level >> 1
        is_upper, ends_block = own & block != 0, (own + 1) & (block - 1) == 0
        pairs = (count - 1 + block) >> level >> 1
        lower = _exchange(b, item, x, _Places(pairs, is_last & ends_block & ~is_upper, pair, pair))
        if is_upper & (ends_block | (own == count - 1) | (not reduces)):
            x = operator.combine(b, lower, x)
        level += 1
        if (count - 1) >> level == 0:
            return x


def _over_sub_group(
    b: RuleBuilder, item: WorkItem, what: Collective, operator: Operator, x: Bits, *cluster: Bits
) -> Bits:
    active = None if what.is_uniform else item.ballot(Bits.of(b, 1, 1))
    lanes = _Lanes(item.lane(), item.lane_count(), active)
    span, end = lanes.size, lanes.size
    for size in cluster:
        span, end = size.at_most(span), (lanes.own | size - 1) + 1
    x = _scan_lanes(b, item, operator, x, lanes, span)
    if what.kind is GroupOperation.InclusiveScan:
        return x
    if what.kind is GroupOperation.ExclusiveScan:
        end = lanes.end_below(lanes.own)
        earlier = item.shuffle(x, (end == 0).choose(lanes.own, end - 1))
        return (end == 0).choose(x.like(operator.identity), earlier)
    return item.shuffle(x, lanes.end_below(end) - 1)


def _over_work_group(
    b: RuleBuilder, item: WorkItem, what: Collective, operator: Operator, x: Bits
) -> Bits:
    lanes = _Lanes(item.lane(), item.lane_count(), None)
    is_last, reduces = lanes.own == lanes.size - 1, what.kind is GroupOperation.Reduce
    x = _scan_lanes(b, item, operator, x, lanes, lanes.size)
    x = _scan_sub_groups(b, item, operator, x, is_last, reduces)
    if what.kind is GroupOperation.InclusiveScan:
        return x
    own, count = item.sub_group(), item.sub_group_count()
    if reduces:
        has_total, only = is_last & (own == count - 1), own.like(0)
        return _exchange(b, item, x, _Places(own.like(1), has_total, only, only))
    earlier = item.shuffle(x, lanes.own.at_least(1) - 1)
    carried = _exchange(b, item, x, _Places(count, is_last, own, own - 1))
    return (lanes.own == 0).choose((own == 0).choose(x.like(operator.identity), carried), earlier)


@routine
def _each_element(b: RuleBuilder, scalar: Callable[[Value], Value], vector: Value) -> Value:
    """A loop, so that the code does not grow. It rotates, since an index would cost a GPU more."""
    count = lane_count(vector.type)
    elements = tuple(b.extract_element(vector, at) for at in range(count))
    left = Bits.of(b, 32, count)
    while True:
        elements = (*elements[1:], scalar(elements[0]))
        left -= 1
        if left == 0:
            return b.vector(elements)


def _body(
    profile: Profile, what: Collective, operator: Operator, b: RuleBuilder, x: Value, *rest: Value
) -> Value:
    over = _over_work_group if what.scope is Scope.Workgroup else _over_sub_group

    def scalar(element: Value) -> Value:
        operands = (Bits(b, split(b, value)) for value in (element, *rest))
        return join(b, over(b, WorkItem(b, profile), what, operator, *operands).held)

    return _each_element(b, scalar, x) if isinstance(x.type, VectorType) else scalar(x)


def collective(b: RuleBuilder, profile: Profile, request: Request, operator: Operator) -> Value:
    """Call the helper for `request`, whose operand is an integer or a vector of them."""
    what, operand, cluster_size = request
    name = f"{what.name} {operator.name} {operand.type}"
    body = partial(_body, profile, what, operator)
    return b.helpers.call(b, name, body, operand, *cluster_size, pure=False, convergent=True)
