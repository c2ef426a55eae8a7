#!/usr/bin/env python3
"""Prints docs/lowerings.md from the tables of `spirv-prepare`."""

from __future__ import annotations

from legalize.passes.spirv_prepare.preparer import lowerings
from legalize.passes.spirv_prepare.table import Consumer, Lowering

_CONSUMERS = {Consumer.BACK_END: "back end", Consumer.OCLOC: "ocloc", Consumer.RUNTIME: "runtime"}
_MAX_OPERATIONS = 4
_HEAD = """# Lowerings

What `spirv-prepare` rewrites, and who needs it. `--stats` counts them by these names.
`tools/list_lowerings.py` writes this page from the code.

| Lowering | Of | For | Why |
|---|---|---|---|"""


def row(lowering: Lowering) -> str:
    operations = [f"`{name}`" for name in lowering.operations[:_MAX_OPERATIONS]]
    if more := lowering.operations[_MAX_OPERATIONS:]:
        operations.append(f"{len(more)} more")
    cells = [
        lowering.rewrite.__name__.replace("_", " "),
        ", ".join(operations),
        ", ".join(name for consumer, name in _CONSUMERS.items() if consumer in lowering.needed_by),
        " ".join((lowering.rewrite.__doc__ or "").split()),
    ]
    return f"| {' | '.join(cells)} |"


def page() -> str:
    every = dict.fromkeys(lowering for listed in lowerings().values() for lowering in listed)
    by_family = sorted(every, key=lambda lowering: lowering.rewrite.__module__)
    return "\n".join([_HEAD, *map(row, by_family)]) + "\n"


if __name__ == "__main__":
    print(page(), end="")
