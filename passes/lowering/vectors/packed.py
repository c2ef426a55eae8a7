"""Chooses whole-word rules for packed vectors, where they beat going lane by lane."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from legalize.ir.instructions import Flags
from legalize.ir.types import IntType, Type, VectorType, is_mask, lane_count
from legalize.ir.values import ConstantInt, Value, elements_of

from .. import bits
from ..builder import Int, LaneFlags, Lowered, RuleBuilder
from ..forms import from_bits, frozen_parts, mask_from_flags, to_bits
from ..restride import repeated, restride
from .swar import Word

WordRule = Callable[..., Value]
_SHIFTS = ("shl", "lshr", "ashr")
_CHECKED = ("uadd", "sadd", "usub", "ssub")
_BITWISE = {"and": bits.and_, "or": bits.or_, "xor": bits.xor}
MASK_LOGIC = {**_BITWISE, "add": bits.xor, "sub": bits.xor}

#: Each rule, and the lanes that a word must hold for it to pay.
_RULES: dict[str, tuple[WordRule, int]] = {
    "add": (Word.add, 2),
    "sub": (Word.sub, 2),
    "mul": (Word.mul, 2),
    "abs": (Word.abs, 2),
    "ctpop": (Word.ctpop, 3),
    "ctlz": (Word.ctlz, 3),
    "cttz": (Word.cttz, 3),
    **{op: (partial(Word.shift, opcode=op), 5) for op in _SHIFTS},
    **{op: (partial(Word.extremum, name=op), 2) for op in ("umin", "umax", "smin", "smax")},
    **{op + ".sat": (partial(Word.saturating, name=op), 2) for op in _CHECKED},
    "ushl.sat": (partial(Word.saturating_shl, signed=False), 4),
    "sshl.sat": (partial(Word.saturating_shl, signed=True), 4),
}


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
    chosen = restride(b, to_bits(b, mask if known else frozen_parts(b, mask)), 1, width)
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
    """Combine masks in their packed form, if both have one."""
    if name not in MASK_LOGIC or not (known := b.mask_flags.get(x)):
        return None
    other = _flags_of(b, y, known.width)
    if other is None:
        return None
    flags = MASK_LOGIC[name](b, known.flags, other)
    return mask_from_flags(b, LaneFlags(known.width, flags), x.type)


def _resized(b: RuleBuilder, x: Int, old: int, new: int, signed: bool) -> Int:
    moved = x if old == new else restride(b, x, old, new)
    if signed and new > old:
        return by_words(b, new, partial(Word.sign_extend, bits=old), moved)
    return moved


def _cast(b: RuleBuilder, name: str, x: Lowered, ty: Type) -> Lowered | None:
    old, new = x.type.scalar.bits, ty.scalar.bits
    # Legal lanes are registers already, unless they all fit one word.
    spread_out = any(t.bits > b.word.bits and not b.target.is_dense(t) for t in (x.type, ty))
    if spread_out or b.word.bits < 2 * max(old, new):
        return None
    if name == "sext" and is_mask(x.type):
        return from_bits(b, _lane_mask(b, x, new), ty)
    source = to_bits(b, x if x in b.mask_flags else frozen_parts(b, x))
    return from_bits(b, _resized(b, source, old, new, signed=name == "sext"), ty)


def _word_rule(name: str, width: int, lanes: int) -> WordRule | None:
    if name in _RULES:
        rule, least = _RULES[name]
        return rule if lanes >= least else None
    if name == "bitreverse" and width <= 3 * lanes:
        return Word.bitreverse
    if name in ("fshl", "fshr") and lanes >= 4 and width & width - 1 == 0:
        return partial(Word.funnel_shift, leftward=name == "fshl")
    return None


def whole_word(
    b: RuleBuilder, name: str, flags: Flags, operands: Sequence[Lowered], ty: Type
) -> Lowered | None:
    """The result of a vector operation, or None if it is better done lane by lane."""
    vectors = [x for x in operands if isinstance(x.type, VectorType)]
    source = vectors[-1].type
    if not isinstance(source.scalar, IntType):
        return None
    if name in ("zext", "sext", "trunc"):
        return _cast(b, name, operands[0], ty)
    if not b.target.is_dense(source):
        return None
    width, lanes = source.scalar.bits, lanes_per_word(b, source)
    packed = [to_bits(b, x) for x in vectors if x.type is source]
    if name in _BITWISE:
        return from_bits(b, _BITWISE[name](b, *packed), ty)
    if lanes < 2:
        return None
    if name == "select":
        return from_bits(
            b, by_words(b, width, Word.blend, _lane_mask(b, vectors[0], width), *packed), ty
        )
    if name == "icmp":
        found = by_words(b, width, partial(Word.compare, predicate=flags[-1]), *packed)
        return mask_from_flags(b, LaneFlags(width, found), ty)
    if name in ("ucmp", "scmp") and 2 * ty.scalar.bits <= b.word.bits:
        order = by_words(b, width, partial(Word.three_way, signed=name == "scmp"), *packed)
        return from_bits(b, _resized(b, order, width, ty.scalar.bits, signed=True), ty)
    if name.removesuffix(".with.overflow") in _CHECKED:
        result = by_words(b, width, lambda word, x, y: word.checked(x, y, name[:4])[0], *packed)
        found = by_words(b, width, lambda word, x, y: word.checked(x, y, name[:4])[1], *packed)
        overflowed = mask_from_flags(b, LaneFlags(width, found), ty.members[1])
        return Lowered(ty, result.parts + overflowed.parts)
    if name in ("mul", *_SHIFTS) and (uniform := _with_uniform_operand(b, name, *operands)):
        return from_bits(b, uniform, ty)
    rule = _word_rule(name, width, lanes)
    return from_bits(b, by_words(b, width, rule, *packed), ty) if rule else None
