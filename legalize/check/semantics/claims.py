"""What a run relies on, or ensures, beyond the values that it computes.

The meaning of such a claim, say `!tbaa` on some bytes or `nsz` on some operands, is not modelled.
So the second run may rely only on what the first did, and must ensure all that the first did.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from .terms import Algebra, Term


class Claim(NamedTuple):
    text: str
    #: An offset, or the operands side by side. An integer where it is known.
    start: Term = 0
    #: How many numbers from `start` on it is about.
    size: int = 1
    #: What else must be the same, and is not worth showing.
    detail: Hashable = None

    @property
    def kind(self) -> Hashable:
        return self.text, self.detail


def unmatched(
    a: Algebra, claims: Sequence[Claim], others: Sequence[Claim]
) -> Iterator[tuple[str, Term]]:
    """Each of `claims` that `others` may not cover, and when they do not."""
    alike, known = defaultdict[Hashable, list[Claim]](list), set[object]()
    for other in others:
        alike[other.kind].append(other)
        known.update(_units(other))
    for claim in claims:
        if not known.issuperset(_units(claim)):
            covers = (_covers(a, x, claim) for x in alike[claim.kind] if x.size >= claim.size)
            yield claim.text, a.no(a.any(covers))


def _units(x: Claim) -> Iterator[object]:
    is_known = isinstance(x.start, int)
    return ((x.kind, x.start + at if is_known else (x.start.get_id(), at)) for at in range(x.size))


def _covers(a: Algebra, outer: Claim, inner: Claim) -> Term:
    if outer.size == 1:
        return inner.start == outer.start
    distance, room = inner.start - outer.start, outer.size - inner.size
    return 0 <= distance <= room if isinstance(distance, int) else a.z.ULT(distance, room + 1)
