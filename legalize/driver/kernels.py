"""Names the kernel that an error is in. In C++, the function itself is often a library's."""

from __future__ import annotations

from collections.abc import Iterable

from ..ir.module import Module, symbols_in
from ..support.diagnostics import Diagnostic


def _kernels_reaching(module: Module) -> dict[str, str]:
    """For each symbol that a kernel reaches, the first such kernel."""
    entities = {entity.name: entity for entity in module.entities}
    found = {f.name: f.name for f in module.functions if f.is_kernel}
    for kernel in list(found):
        pending = [kernel]
        for name in pending:  # which grows
            for used in symbols_in(entities[name].text):
                if used in entities and used not in found:
                    found[used] = kernel
                    pending.append(used)
    return found


def with_kernels(diagnostics: Iterable[Diagnostic], module: Module) -> list[Diagnostic]:
    kernels = _kernels_reaching(module)

    def completed(said: Diagnostic) -> Diagnostic:
        name = (said.symbol or "").removeprefix("@")
        if said.severity != "error" or kernels.get(name, name) == name:
            return said
        return said._replace(kernel="@" + kernels[name])

    return list(map(completed, diagnostics))
