"""The lowerings of all the builtins, in one table."""

from __future__ import annotations

from ..table import Table
from . import atomics, barriers, conversions, images, integers, memory, printing, values

table = Table()
for _family in (printing, conversions, values, integers, memory, atomics, barriers, images):
    # A builtin keeps its `size_t` even where the word is narrower.
    table.lowerings += [lowering._replace(takes_sizes=True) for lowering in _family.table.lowerings]
