#!/usr/bin/env python3
"""Prints docs/lowerings.md from the code that rewrites a module on its way to SPIR-V."""

from __future__ import annotations

import inspect
import sys
import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from legalize.passes.spirv_prepare import finish
from legalize.passes.spirv_prepare.builtins import names
from legalize.passes.spirv_prepare.families import LAST_TABLES, TABLES
from legalize.passes.spirv_prepare.lowerings import aggregates
from legalize.passes.spirv_prepare.reshaping import (
    decorations,
    edges,
    expressions,
    float_freedoms,
    frozen_promises,
    linkage,
    private_memory,
    signatures,
    variables,
)
from legalize.passes.spirv_prepare.table import Lowering
from legalize.passes.spirv_prepare.workarounds import helper_structs, hidden_pointers
from legalize.target.profile import Consumer
from legalize.toolchain.spirv import (
    argument_info,
    builtin_corrections,
    corrections,
    for_igc,
    hidden_names,
    loop_hints,
    pointer_types,
    requirements,
    source_lines,
    spelt_instructions,
    variable_sizes,
    writer,
)

_CONSUMERS = {
    Consumer.BACK_END: "the back end",
    Consumer.IGC: "IGC",
    Consumer.INTEL_CPU: "Intel's CPU runtime",
    Consumer.POCL: "PoCL",
    Consumer.OTHER_MODULES: "linking",
}
_MAX_OPERATIONS = 4
_HEAD = """# Lowerings

This page lists what is rewritten on the way to SPIR-V, and why. "The back end" is LLVM's SPIR-V
back end. A rewrite that only some drivers need is left out when you
[name other devices](devices.md). `tools/list_lowerings.py` writes the page from the code.

## One instruction at a time

`--stats` counts these by name. Each is for the back end, unless it says who needs it."""

#: What no table holds. Each is a function or a module, whose docstring gives the reason.
OUTSIDE_THE_TABLES: dict[tuple[str, str], list[Any]] = {
    ("Whole functions and variables", "These apply to text with a SPIR-V triple too."): [
        decorations.drop_what_the_ir_says,
        variables.prepare_global,
        signatures.retype,
        helper_structs,
        edges.one_edge_into_each_phi,
        expressions.unfold_constant_expressions,
        aggregates.phi_for_each_member,
        aggregates.fill_undefined_members,
        float_freedoms.drop_lone_reassociation,
        float_freedoms.keep_contraction_off,
        names.rename_misleading_functions,
    ],
    (
        "Only when SPIR-V is written",
        "In text these would change how the module links, be undone by an optimizer, or be wrong: "
        "IR has poison, and SPIR-V has none. Some lowerings above are marked as belonging here. So "
        "do those of atomic loads, stores and fences, which the translator takes as they are.",
    ): [
        linkage.drop_keep_alive_lists,
        linkage.keep_inline_definitions,
        edges.calls_instead_of_invokes,
        edges.drop_unreachable_blocks,
        private_memory,
        frozen_promises,
        aggregates.freeze_vectors_from_aggregates,
        hidden_pointers,
        finish._load_bytes_together,
    ],
    ("In the binary", "No IR can steer the back end round these, so its output is corrected."): [
        hidden_names,
        variable_sizes,
        pointer_types.with_pointer_casts,
        corrections._unsigned_alignment,
        corrections._spell_out_zeros,
        corrections._without_empty_copies,
        corrections._with_specialized_composites,
        corrections._without_the_wrapping_extension,
        corrections._named_for_drivers,
        builtin_corrections._null_without_operands,
        builtin_corrections._print,
        builtin_corrections._query_channel_orders,
        builtin_corrections._number_channels_as_opencl,
        spelt_instructions,
        requirements.declare_what_is_used,
        writer._restore_the_language,
        source_lines,
        loop_hints,
        argument_info,
        for_igc,
    ],
}


def _summary(code: Any) -> str:
    if not code.__doc__:
        raise SystemExit(f"{code.__name__} has no docstring")
    return " ".join(inspect.cleandoc(code.__doc__).partition("\n\n")[0].split())


def _item(code: Any, remark: str = "") -> str:
    name = code.__name__.rpartition(".")[2].strip("_").replace("_", " ")
    text = f"- **{name}**{f' ({remark})' if remark else ''}: {_summary(code)}"
    return textwrap.fill(text, 100, subsequent_indent="  ", break_on_hyphens=False)


def _lowering(lowering: Lowering) -> str:
    operations = [f"`{name}`" for name in lowering.operations if name != "call"]
    if operations[_MAX_OPERATIONS + 1 :]:
        operations[_MAX_OPERATIONS:] = [f"{len(operations) - _MAX_OPERATIONS} more"]
    remarks = [", ".join(operations)]
    needing = [name for consumer, name in _CONSUMERS.items() if consumer in lowering.needed_by]
    if needing != [_CONSUMERS[Consumer.BACK_END]]:
        remarks.append("for " + ", ".join(needing))
    if not any(lowering in table.lowerings for table in TABLES):
        remarks.append("only when SPIR-V is written")
    return _item(lowering.rewrite, "; ".join(filter(None, remarks)))


def _paragraphs() -> Iterator[str]:
    def family(lowering: Lowering) -> str:
        return lowering.rewrite.__module__

    yield _HEAD
    every = (lowering for table in LAST_TABLES for lowering in table.lowerings)
    for module, lowerings in groupby(sorted(every, key=family), family):
        yield f"### `{'/'.join(module.split('.')[-2:])}`"
        yield textwrap.fill(_summary(sys.modules[module]), 100)
        yield "\n".join(map(_lowering, lowerings))
    for (heading, introduction), rewrites in OUTSIDE_THE_TABLES.items():
        yield from (f"## {heading}", textwrap.fill(introduction, 100))
        yield "\n".join(map(_item, rewrites))


def page() -> str:
    return "\n\n".join(_paragraphs()) + "\n"


if __name__ == "__main__":
    print(page(), end="")
