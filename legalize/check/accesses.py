"""Follows the metadata of loads and stores, such as `!tbaa`, to the bytes that it is about.

Its meaning is not modelled. So the second module may say of a byte only what the first said.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .terms import Algebra, Term


class Annotated(NamedTuple):
    kind: str
    node: str
    base: str
    #: An integer where it is known.
    offset: Term
    size: int


def moved(
    a: Algebra, before: Sequence[Annotated], after: Sequence[Annotated]
) -> Iterator[tuple[Annotated, Term]]:
    """Each access of `after` that may reach bytes of which `before` did not say the same."""
    alike, known = defaultdict[object, list[Annotated]](list), set[object]()
    for old in before:
        alike[old[:3]].append(old)
        known.update(_bytes(old))
    for new in after:
        if not known.issuperset(_bytes(new)):
            is_covered = (_covers(a, old, new) for old in alike[new[:3]] if old.size >= new.size)
            yield new, a.no(a.any(is_covered))


def _bytes(x: Annotated) -> Iterator[object]:
    is_known = isinstance(x.offset, int)
    return ((x[:3], x.offset + at if is_known else (x.offset.get_id(), at)) for at in range(x.size))


def _covers(a: Algebra, old: Annotated, new: Annotated) -> Term:
    distance, room = new.offset - old.offset, old.size - new.size
    return 0 <= distance <= room if isinstance(distance, int) else a.z.ULT(distance, room + 1)
