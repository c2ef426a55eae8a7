"""Shuffles packed lanes. All that move by the same distance move together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from legalize.ir.values import Value

from .bits import literal
from .builder import Int, RuleBuilder

#: For each lane of a shuffle's result, its number among those of the sources; None gives poison.
Picks = Sequence[int | None]


def _moves(
    sources: Sequence[Int], width: int, picks: Picks, size: int
) -> dict[tuple[Value, int, int], int]:
    """The bits that each source part gives to each word of the result, by their distance."""
    moves: dict[tuple[Value, int, int], int] = defaultdict(int)
    for lane, pick in enumerate(picks):
        if pick is None:
            continue
        start = pick * width
        for source in sources:
            if start < source.bits:
                break
            start -= source.bits
        done = 0
        while done < width:  # a lane may straddle words, on either side
            part, old = divmod(start + done, size)
            word, new = divmod(lane * width + done, size)
            count = min(width - done, size - old, size - new)
            moves[source.parts[part], word, new - old] |= (1 << count) - 1 << new
            done += count
    return moves


def picked_lanes(b: RuleBuilder, sources: Sequence[Int], width: int, picks: Picks) -> Int:
    """Lanes of the sources laid end to end."""
    result = literal(b, width * len(picks), 0)
    ty, words = result.top.type, list(result.parts)
    spare = ty.mask >> result.top_bits << result.top_bits
    for (part, at, distance), wanted in _moves(sources, width, picks, b.word.bits).items():
        lowered = b.lshr(b.freeze(part), max(-distance, 0))
        moved = b.shl(b.any_extend(lowered, ty), max(distance, 0))
        harmless = wanted | (spare if at == len(words) - 1 else 0)
        words[at] = b.or_(words[at], b.and_(moved, wanted) if moved.ones & ~harmless else moved)
    return Int(result.bits, tuple(words))
