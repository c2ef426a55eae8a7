"""Changes the distance between packed lanes, moving half of them in each step or all in one
multiplication."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.values import Value

from .bits import concatenate, frozen, read_bits
from .builder import Int, LaneFlags, RuleBuilder


def repeated(pattern: int, stride: int, count: int) -> int:
    """`pattern` in each of `count` lanes."""
    return pattern * ((1 << stride * count) - 1) // ((1 << stride) - 1)


def _multiplier(field: int, places: Sequence[int], goals: Sequence[int]) -> int | None:
    """A factor that takes each field up to its goal, if no two partial products meet on the way."""
    present, window = sum(field << at for at in places), (1 << goals[-1] + field.bit_length()) - 1
    factor = covered = 0
    for distance in {goal - at for at, goal in zip(places, goals, strict=True)}:
        if covered & present << distance:
            return None
        factor, covered = factor | 1 << distance, covered | present << distance & window
    return factor


def _restride_word(b: RuleBuilder, word: Value, count: int, old: int, new: int, skip: int) -> Value:
    field = (1 << min(old, new)) - 1
    places = [skip + lane * old for lane in range(count)]
    word = b.and_(word, repeated(field, old, count) << skip)
    move = b.shl if new > old else b.lshr
    steps = [1 << level for level in range((count - 1).bit_length())]
    # In this order no lane lands on one that has yet to move.
    for done, step in enumerate(steps[::-1] if new > old else steps):
        start = max(at - lane * new for lane, at in enumerate(places))
        goals = [start + lane * new for lane in range(count)]
        if len(steps) - done > 1 and (factor := _multiplier(field, places, goals)):
            return b.and_(b.lshr(b.mul(word, factor), start), repeated(field, new, count))
        distance = step * (new - old)
        staying = sum(field << at for lane, at in enumerate(places) if not lane & step)
        leaving = sum(field << at for lane, at in enumerate(places) if lane & step)
        places = [at + distance if lane & step else at for lane, at in enumerate(places)]
        after = sum(field << at for at in places)
        strays = leaving | (staying << distance if new > old else staying >> -distance)
        if strays & after:
            word = b.or_(b.and_(word, staying), move(b.and_(word, leaving), abs(distance)))
        else:
            word = b.and_(b.or_(word, move(word, abs(distance))), after)
    return b.lshr(word, skip)


def restride(b: RuleBuilder, x: Int, old: int, new: int, skip: int = 0) -> Int:
    """Zero-extend or truncate each lane, less its lowest `skip` bits. Lanes must fit a word."""
    x, total, group = frozen(b, x), x.bits // old, b.word.bits // max(old, new)
    fields = []
    for first in range(0, total, group):
        count = min(group, total - first)
        (holder,), (result,) = (b.target.holders(count * w) for w in (max(old, new), new))
        word = b.any_extend(read_bits(b, x, first * old, count * old).top, holder)
        word = _restride_word(b, word, count, old, new, skip)
        fields.append(Int(count * new, (b.trunc(word, result),)))
    return concatenate(b, fields, clean=True)


def flags_to_bits(b: RuleBuilder, mask: LaneFlags) -> Int:
    return mask.flags if mask.width == 1 else restride(b, mask.flags, mask.width, 1, mask.width - 1)
