"""Divides all the lanes of a word at once. A GPU has no divider, so each `udiv` saved is many
instructions."""

from __future__ import annotations

from legalize.ir.values import Value

from ..restride import repeated
from .swar import Word


def _bit_by_bit(word: Word, x: Value, y: Value) -> tuple[Value, Value]:
    """The rest has no more bits than have been brought down, so it always fits its lane."""
    b, quotient, rest = word.b, word.each(0), word.each(0)
    for index in reversed(range(word.width)):
        rest = b.or_(b.shl(rest, 1), b.and_(b.lshr(x, index), word.bottoms))
        fits = word.compare(rest, y, "uge")
        rest = b.sub(rest, b.and_(y, word.mask(fits)))
        quotient = b.or_(quotient, b.lshr(fits, word.width - 1 - index))
    return quotient, rest


def _reciprocal(divisor: int, largest: int) -> tuple[int, int]:
    """The least `factor` and `scale` for which `x * factor >> scale` is `x // divisor`."""
    scale = 0
    while -(1 << scale) % divisor * largest >= 1 << scale:
        scale += 1
    return -(-(1 << scale) // divisor), scale


def _by_constant(word: Word, x: Value, divisor: int, largest: int) -> tuple[Value, Value]:
    """Lanes take turns, so that each product has the room of the lanes that wait."""
    b, width = word.b, word.width
    factor, scale = _reciprocal(divisor, largest)
    room = (largest * factor).bit_length()
    turns = -(-room // width)
    field = (1 << (largest // divisor).bit_length()) - 1
    quotient, waiting = word.each(0), list(range(0, word.count * width, width))
    while waiting:
        first = waiting[0]
        taken = [at for at in waiting if (at - first) % (turns * width) == 0]
        taken = [at for at in taken if at - first + room <= b.word.bits]
        waiting = [at for at in waiting if at not in taken]
        reach = taken[-1] - first + room
        ty = word.type if reach <= word.type.bits else b.target.holders(reach)[0]
        places = repeated(1, turns * width, len(taken))
        lanes = b.and_(b.any_extend(b.lshr(x, first), ty), places * word.full)
        found = b.and_(b.lshr(b.mul(lanes, factor), scale), places * field)
        quotient = b.or_(quotient, b.shl(b.trunc(found, word.type), first))
    return quotient, b.sub(x, b.mul(quotient, divisor))


def divide(word: Word, x: Value, y: Value, name: str, divisor: int | None = None) -> Value:
    """`udiv`, `urem`, `sdiv` or `srem`. `divisor`, if known, is in every lane of `y`."""
    b, signed, largest = word.b, name[0] == "s", word.full
    top = 1 << word.width - 1
    if divisor:
        if signed:
            divisor, largest = min(divisor, 2 * top - divisor), top
        quotient, rest = _by_constant(word, word.abs(x) if signed else x, divisor, largest)
    else:
        quotient, rest = _bit_by_bit(word, *(word.abs(v) if signed else v for v in (x, y)))
    result, sign = (rest, x) if name[1:] == "rem" else (quotient, b.xor(x, y))
    return word.negated_where(b.and_(sign, word.tops), result) if signed else result
