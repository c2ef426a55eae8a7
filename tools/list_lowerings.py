#!/usr/bin/env python3
"""Prints docs/lowerings.md from the tables of `spirv-prepare`."""

from __future__ import annotations

from legalize.passes.spirv_prepare.families import LAST_TABLES
from legalize.passes.spirv_prepare.table import Lowering
from legalize.target.profile import Consumer

_CONSUMERS = {
    Consumer.BACK_END: "back end",
    Consumer.IGC: "IGC",
    Consumer.INTEL_CPU: "Intel CPU",
    Consumer.POCL: "PoCL",
    Consumer.OTHER_MODULES: "linking",
}
_MAX_OPERATIONS = 4
_HEAD = """# Lowerings

What is rewritten on the way to SPIR-V, and who needs it. A lowering that only some drivers need
is left out when you [name other devices](devices.md). `--stats` counts them by these names.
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
    every = (lowering for table in LAST_TABLES for lowering in table.lowerings)
    by_family = sorted(every, key=lambda lowering: lowering.rewrite.__module__)
    return "\n".join([_HEAD, *map(row, by_family)]) + "\n"


if __name__ == "__main__":
    print(page(), end="")
