"""Chooses whole-word rules for packed vectors, where they beat going lane by lane."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from legalize.ir.instructions import Flags
from legalize.ir.types import Type, is_mask, lane_count
from legalize.ir.values import ConstantInt, Value, elements_of

from .. import bits
from ..builder import Int, LaneFlags, Lowered, RuleBuilder
from ..forms import from_bits, lanes_to_bits, mask_from_flags, to_bits
from ..restride import repeated, restride
from .division import divide
from .swar import Word

WordRule = Callable[..., Value]
_SHIFTS = ("shl", "lshr", "ashr")
_EXTREMA = ("umin", "umax", "smin", "smax")
_CHECKED = ("uadd", "sadd", "usub", "ssub")


def lanes_per_word(b: RuleBuilder, ty: Type) -> int:
    return min(b.word.bits // ty.scalar.bits, lane_count(ty))


def by_words(b: RuleBuilder, width: int, rule: WordRule, *vectors: Int) -> Int:
    """Apply `rule` to each group of lanes that fits a word. Lanes that straddle are regrouped."""
    vectors = tuple(bits.frozen(b, x) for x in vectors)
    total, step = vectors[0].bits, b.word.bits // width * width
    results = []
    for offset in range(0, total, step):
        size = min(step, total - offset)
        words = [bits.read_bits(b, x, offset, size).top for x in vectors]
        results.append(Int(size, (rule(Word(b, words[0].type, width, size // width), *words),)))
    return results[0] if len(results) == 1 else bits.concatenate(b, results)


def splat(b: RuleBuilder, lane: Int, ty: Type) -> Lowered:
    lane = bits.zero_extended(b, bits.frozen(b, lane))
    if lanes_per_word(b, ty) < 2:
        whole = bits.concatenate(b, [lane] * lane_count(ty))
    else:
        blank = bits.literal(b, ty.bits, 0)
        whole = by_words(b, lane.bits, lambda word, _: word.splat(lane.top), blank)
    vector = Lowered(ty, whole.parts)
    b.splats.setdefault(vector, lane)
    return vector


def _uniform_lane(b: RuleBuilder, vector: Lowered) -> Int | None:
    width, value = vector.type.scalar.bits, to_bits(b, vector).value
    if value is None:
        return b.splats.get(vector)
    lane = value & (1 << width) - 1
    is_uniform = value == repeated(lane, width, lane_count(vector.type))
    return bits.literal(b, width, lane) if is_uniform else None


def _with_uniform_operand(b: RuleBuilder, name: str, x: Lowered, y: Lowered) -> Int | None:
    width, lane = x.type.scalar.bits, _uniform_lane(b, y)
    if lane is None:
        return None
    rule: WordRule
    if name == "mul":
        rule = partial(Word.scale, factor=lane.top)
    elif lane.value is None:
        rule = partial(Word.shift_all, amount=lane.top, opcode=name)
    else:
        rule = partial(Word.shift_by, amount=lane.value, opcode=name)
    return by_words(b, width, rule, to_bits(b, x))


def _lane_mask(b: RuleBuilder, mask: Lowered, width: int) -> Int:
    """All ones in each `width`-bit lane where `mask` is set."""
    known = b.mask_flags.get(mask)
    if known and known.width == width:
        return by_words(b, width, Word.mask, known.flags)
    chosen = restride(b, lanes_to_bits(b, mask), 1, width)
    return by_words(b, width, lambda word, ones: b.mul(ones, word.full), chosen)


def _flags_of(b: RuleBuilder, mask: Lowered, width: int) -> Int | None:
    if known := b.mask_flags.get(mask):
        return known.flags if known.width == width else None
    given = [lane for part in mask.parts for lane in elements_of(part) or [part]]
    if not all(isinstance(lane, ConstantInt) for lane in given):
        return None
    tops = sum(lane.ones << width * at - 1 for at, lane in enumerate(given, 1))
    return bits.literal(b, width * len(given), tops)


def mask_logic(b: RuleBuilder, name: str, x: Lowered, y: Lowered) -> Lowered | None:
    """Combine masks in their packed form, if `y` has one too."""
    known = b.mask_flags[x]
    other = _flags_of(b, y, known.width)
    if other is None:
        return None
    flags = bits.MASK_LOGIC[name](b, known.flags, other)
    return mask_from_flags(b, LaneFlags(known.width, flags), x.type)


def _resized(b: RuleBuilder, x: Int, old: int, new: int, signed: bool) -> Int:
    moved = x if old == new else restride(b, x, old, new)
    if signed and new > old:
        return by_words(b, new, partial(Word.sign_extend, bits=old), moved)
    return moved


class _Operation(NamedTuple):
    name: str
    flags: Flags
    operands: Sequence[Lowered]
    type: Type


def _cast(b: RuleBuilder, operation: _Operation) -> Lowered | None:
    name, _, (x,), ty = operation
    old, new = x.type.scalar.bits, ty.scalar.bits
    # Legal lanes are registers already, unless they all fit one word.
    spread_out = any(t.bits > b.word.bits and not b.target.is_dense(t) for t in (x.type, ty))
    if spread_out or b.word.bits < 2 * max(old, new):
        return None
    if name == "sext" and is_mask(x.type):
        return from_bits(b, _lane_mask(b, x, new), ty)
    return from_bits(b, _resized(b, lanes_to_bits(b, x), old, new, signed=name == "sext"), ty)


def _bitwise(b: RuleBuilder, operation: _Operation) -> Lowered | None:
    if not b.target.is_dense(operation.type):
        return None
    x, y = (to_bits(b, operand) for operand in operation.operands)
    return from_bits(b, bits.BITWISE[operation.name](b, x, y), operation.type)


def _on_words(
    b: RuleBuilder, rule: WordRule, operands: Sequence[Lowered], least: int = 2
) -> Int | None:
    """None unless the operands are packed, with at least `least` lanes to a word."""
    ty = operands[0].type
    if not _is_packed(b, ty, least):
        return None
    return by_words(b, ty.scalar.bits, rule, *(to_bits(b, x) for x in operands if x.type is ty))


def _is_packed(b: RuleBuilder, ty: Type, least: int = 2) -> bool:
    return b.target.is_dense(ty) and lanes_per_word(b, ty) >= least


def _plain(b: RuleBuilder, operation: _Operation, rule: WordRule, least: int = 2) -> Lowered | None:
    """`least` is how many lanes a word must hold for `rule` to pay."""
    result = _on_words(b, rule, operation.operands, least)
    return result and from_bits(b, result, operation.type)


def _select(b: RuleBuilder, operation: _Operation) -> Lowered | None:
    (mask, *arms), ty = operation.operands, operation.type
    if not _is_packed(b, ty):
        return None
    chosen, width = [to_bits(b, arm) for arm in arms], ty.scalar.bits
    return from_bits(b, by_words(b, width, Word.blend, _lane_mask(b, mask, width), *chosen), ty)


def _compare(b: RuleBuilder, operation: _Operation) -> Lowered | None:
    _, flags, operands, ty = operation
    found = _on_words(b, partial(Word.compare, predicate=flags[-1]), operands)
    return found and mask_from_flags(b, LaneFlags(operands[0].type.scalar.bits, found), ty)


def _three_way(b: RuleBuilder, operation: _Operation, signed: bool) -> Lowered | None:
    _, _, operands, ty = operation
    if 2 * ty.scalar.bits > b.word.bits:
        return None
    order = _on_words(b, partial(Word.three_way, signed=signed), operands)
    width = operands[0].type.scalar.bits
    return order and from_bits(b, _resized(b, order, width, ty.scalar.bits, signed=True), ty)


def _checked(b: RuleBuilder, operation: _Operation, name: str) -> Lowered | None:
    _, _, operands, ty = operation
    result = _on_words(b, lambda word, x, y: word.checked(x, y, name)[0], operands)
    found = _on_words(b, lambda word, x, y: word.checked(x, y, name)[1], operands)
    if not (result and found):
        return None
    flags = LaneFlags(operands[0].type.scalar.bits, found)
    return Lowered(ty, result.parts + mask_from_flags(b, flags, ty.members[1]).parts)


def _checked_mul(b: RuleBuilder, operation: _Operation, name: str) -> Lowered | None:
    ty = operation.operands[0].type
    in_pairs = (lanes_per_word(b, ty) + 1) // 2 * 2
    return _checked(b, operation, name) if in_pairs * ty.scalar.bits <= b.word.bits else None


def _divide(b: RuleBuilder, operation: _Operation) -> Lowered | None:
    name, _, (_, y), ty = operation
    if not _is_packed(b, ty):
        return None
    lane, width = _uniform_lane(b, y), ty.scalar.bits
    if lane and lane.value and 2 * width < b.word.bits:
        return _plain(b, operation, partial(divide, name=name, divisor=lane.value), least=3)
    return _plain(b, operation, partial(divide, name=name), least=width)


def _uniform_or(
    b: RuleBuilder, operation: _Operation, rule: WordRule, least: int
) -> Lowered | None:
    """A product or a shift is cheaper if its right operand is the same in every lane."""
    name, _, operands, ty = operation
    if _is_packed(b, ty) and (uniform := _with_uniform_operand(b, name, *operands)):
        return from_bits(b, uniform, ty)
    return _plain(b, operation, rule, least)


def _shift(b: RuleBuilder, operation: _Operation) -> Lowered | None:
    """A step for each bit of the amounts costs a little more than shifting one lane."""
    steps = (operation.type.scalar.bits - 1).bit_length()
    return _uniform_or(b, operation, partial(Word.shift, opcode=operation.name), min(steps + 1, 5))


def _bitreverse(b: RuleBuilder, operation: _Operation) -> Lowered | None:
    least = max(2, -(-operation.type.scalar.bits // 3))
    return _plain(b, operation, Word.bitreverse, least)


def _funnel_shift(b: RuleBuilder, operation: _Operation, leftward: bool) -> Lowered | None:
    if operation.type.scalar.bits.bit_count() != 1:
        return None
    return _plain(b, operation, partial(Word.funnel_shift, leftward=leftward), least=4)


_RULES: dict[str, Callable[[RuleBuilder, _Operation], Lowered | None]] = {
    **dict.fromkeys(["zext", "sext", "trunc"], _cast),
    **dict.fromkeys(bits.BITWISE, _bitwise),
    "select": _select,
    "icmp": _compare,
    "ucmp": partial(_three_way, signed=False),
    "scmp": partial(_three_way, signed=True),
    "add": partial(_plain, rule=Word.add),
    "sub": partial(_plain, rule=Word.sub),
    "abs": partial(_plain, rule=Word.abs),
    "ctpop": partial(_plain, rule=Word.ctpop, least=3),
    "ctlz": partial(_plain, rule=Word.ctlz, least=3),
    "cttz": partial(_plain, rule=Word.cttz, least=3),
    "bitreverse": _bitreverse,
    "fshl": partial(_funnel_shift, leftward=True),
    "fshr": partial(_funnel_shift, leftward=False),
    "mul": partial(_uniform_or, rule=Word.mul, least=2),
    **dict.fromkeys(_SHIFTS, _shift),
    **{op: partial(_plain, rule=partial(Word.extremum, name=op)) for op in _EXTREMA},
    **{op + ".sat": partial(_plain, rule=partial(Word.saturating, name=op)) for op in _CHECKED},
    **{op + ".with.overflow": partial(_checked, name=op) for op in _CHECKED},
    **{op + ".with.overflow": partial(_checked_mul, name=op) for op in ("umul", "smul")},
    **dict.fromkeys(["udiv", "urem", "sdiv", "srem"], _divide),
    "ushl.sat": partial(_plain, rule=partial(Word.saturating_shl, signed=False), least=4),
    "sshl.sat": partial(_plain, rule=partial(Word.saturating_shl, signed=True), least=4),
}


def whole_word(
    b: RuleBuilder, name: str, flags: Flags, operands: Sequence[Lowered], ty: Type
) -> Lowered | None:
    """The result of a vector operation, or None if it is better done lane by lane."""
    rule = _RULES.get(name)
    return rule(b, _Operation(name, flags, operands, ty)) if rule else None
