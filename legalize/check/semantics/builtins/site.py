"""A call to a builtin, as its rule sees it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ....ir.instructions import Call
from ....ir.mangling import CType
from ....ir.types import Type
from ..outside import Outside
from ..terms import Lane, Lanes, UnmodelledError


class Site(NamedTuple):
    m: Outside
    call: Call
    name: str
    parameters: Sequence[CType]
    arguments: Sequence[Lanes]

    @property
    def types(self) -> list[Type]:
        """Of a lane of each argument."""
        return [x.type.scalar for x in self.call.arguments]

    def is_signed(self, at: int = 0) -> bool:
        signed = self.parameters[at].is_signed if at < len(self.parameters) else None
        if signed is None:
            raise UnmodelledError(f"the name {self.name} does not say whether it is signed")
        return signed

    def rows(self, count: int | None = None) -> Iterator[tuple[Lane, ...]]:
        """Lane by lane, of the first `count` arguments. A scalar serves every lane."""
        given = self.arguments[:count]
        lanes = max(map(len, given))
        return zip(*(x if len(x) == lanes else [*x] * lanes for x in given), strict=True)


#: A pattern for names, and their meaning; None declines.
Rule = tuple[str, Callable[[Site, re.Match[str]], Lanes | None]]
