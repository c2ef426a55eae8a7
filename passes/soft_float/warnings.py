"""Tells the user what now runs in software."""

from __future__ import annotations

import re

from legalize.ir.instructions import Instruction
from legalize.ir.symbols import Function
from legalize.support.diagnostics import IN_SOFTWARE

from .site import Shared

_MOST_NAMED = 2
#: clang keeps a copy of each kernel under this prefix, which its author would not know.
_KERNEL_BODY = "__clang_ocl_kern_imp_"
_STRAY_LITERAL = "if that is not meant, look for a literal such as 0.1 that lacks its f suffix"


def warn_of_the_environment(shared: Shared) -> None:
    """On a host, another module may set a mode that this one is prepared to follow."""
    context, environment = shared.context, shared.environment
    if environment.mode_setter:
        message = f"softened floats do not follow the mode that @{environment.mode_setter} sets"
        context.report("warning", message)
    elif environment.is_default_assumed and context.profile.spirv is None:
        context.report("warning", "softened floats do not follow a mode that is set at run time")


def warn_of_software(shared: Shared, first_calls: list[tuple[Function, Instruction]]) -> None:
    by_name: dict[str, str] = {}
    for function, call in first_calls:
        name = "@" + function.name.removeprefix(_KERNEL_BODY)
        position = shared.context.module.metadata.position(call.attachment("dbg"))
        by_name.setdefault(name, f"{name} ({position})" if position else name)
    _, *others = by_name.values()  # the diagnostic itself names the first
    places = ", ".join(others[:_MOST_NAMED])
    if more := others[_MOST_NAMED:]:
        places += f" and {len(more)} more"
    formats = [ty.text for ty in shared.computed]
    message = f"{' and '.join(formats)} {IN_SOFTWARE}"
    if places:
        message += f", here and in {places}"
    hint = _STRAY_LITERAL if "double" in formats and _may_be_stray(shared) else None
    shared.context.report("warning", message, *first_calls[0], hint)


def _may_be_stray(shared: Shared) -> bool:
    """Whether a `float` is widened and meets a literal, while no `double` is stored or passed."""
    text = shared.context.module.text
    is_meant = re.search(
        r"\b(load|store|atomicrmw|alloca|define)\b[^\n(]*(\([^\n]*)?[ (<]double\b", text
    )
    has_literal = re.search(r" = (f\w+|(tail )?call) .*double .*(\de[-+]\d|0x[0-9A-F]{16})", text)
    return not is_meant and bool(has_literal) and " fpext " in text
