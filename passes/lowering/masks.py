"""Finds the bits of a mask in what it was made of, which is cheaper than collecting its lanes."""

from __future__ import annotations

from legalize.ir.instructions import Instruction
from legalize.ir.types import lane_count
from legalize.ir.values import Constant, ConstantInt, Undefined, Value, elements_of

from .bits import flag, literal, resize, write_bits
from .builder import Int, Lowered, RuleBuilder
from .picking import picked_lanes
from .restride import flags_to_bits


def traced_bits(b: RuleBuilder, mask: Value, depth: int = 4) -> Int | None:
    """The bits of a mask of a legal type. They are poison only if all its lanes are."""
    if known := b.mask_flags.get(Lowered(mask.type, (mask,))):
        return flags_to_bits(b, known)
    if (lanes := elements_of(mask)) and all(isinstance(x, (ConstantInt, Undefined)) for x in lanes):
        return literal(b, len(lanes), sum(b.freeze(x).ones << at for at, x in enumerate(lanes)))
    if depth and isinstance(mask, Instruction):
        if mask.opcode == "insertelement":
            return _after_insertions(b, mask, depth - 1)
        if mask.opcode == "shufflevector":
            return _after_shuffle(b, mask, depth - 1)
    return None


def _after_insertions(b: RuleBuilder, mask: Value, depth: int) -> Int | None:
    count, inserted = lane_count(mask.type), dict[int, Value]()
    for _ in range(count):
        if not isinstance(mask, Instruction) or mask.opcode != "insertelement":
            break
        mask, lane, index = mask.operands
        if not isinstance(index, ConstantInt) or index.value >= count:
            return None
        inserted.setdefault(index.value, lane)
    # One that is built from nothing has no bits to start from, and collecting them is no dearer.
    whole = None if isinstance(mask, Constant) else traced_bits(b, mask, depth)
    for at in sorted(inserted):
        whole = whole and write_bits(b, whole, at, flag(inserted[at]))
    return whole


def _after_shuffle(b: RuleBuilder, shuffle: Instruction, depth: int) -> Int | None:
    *sources, chosen = shuffle.operands
    picks = [x.value if isinstance(x, ConstantInt) else None for x in elements_of(chosen) or ()]
    if len(distinct := {pick for pick in picks if pick is not None}) == 1:
        source, at = divmod(distinct.pop(), lane_count(sources[0].type))
        return resize(b, flag(b.extract_element(sources[source], at)), len(picks), signed=True)
    first, second = (traced_bits(b, source, depth) for source in sources)
    return first and second and picked_lanes(b, [first, second], 1, picks)
