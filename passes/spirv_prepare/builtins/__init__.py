"""The builtins of OpenCL C. A call is known to be right through the back end, or is lowered to
what is, or is refused. docs/builtins.md says which."""

from __future__ import annotations

from ..table import Device
from . import names
from .refusals import check_call

__all__ = ["check_call", "finish_module"]


def finish_module(device: Device) -> None:
    """After every function is lowered and checked, so that errors name them as the user does."""
    module = device.context.module
    if module.changed:
        names.remove_unused_builtins(module)
    names.rename_misleading_functions(device.context)
