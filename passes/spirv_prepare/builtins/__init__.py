"""The builtins of OpenCL C. A call is known to be right through the back end, or is lowered to
what is, or is refused. docs/builtins.md says which."""

from __future__ import annotations

from ..table import Device, Table
from . import atomics, barriers, conversions, images, integers, memory, names, printing, values
from .refusals import check_call

__all__ = ["check_call", "finish_module", "prepare_module", "table"]

table = Table()
for _family in (printing, conversions, values, integers, memory, atomics, barriers, images):
    # A builtin keeps its `size_t` even where the word is narrower.
    table.lowerings += [lowering._replace(takes_sizes=True) for lowering in _family.table.lowerings]


def prepare_module(device: Device) -> None:
    """Before any function is lowered."""
    if device.context.makes_spirv:
        names.warn_of_undefined_callees(device.context)


def finish_module(device: Device) -> None:
    """After every function is lowered and checked, so that errors name them as the user does."""
    module = device.context.module
    if module.changed:
        names.remove_unused_builtins(module)
    names.hide_misleading_names(device.context)
