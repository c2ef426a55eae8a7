"""The `spirv-prepare` pass: avoids what LLVM's SPIR-V back end or Intel's compilers get wrong."""

from __future__ import annotations

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.instructions import intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.passes.lowering.helpers import Helpers
from legalize.passes.lowering.storage import Storage

# Importing a file registers its workarounds. Those for booleans are narrower, so they go first.
from . import aggregates, atomics, booleans, edges, integers, memory, signatures  # noqa: F401
from .preparer import Preparer, Shared, has_workaround, needs_work


class SpirvPrepare(Pass):
    """Avoids what LLVM's SPIR-V back end or Intel's compilers get wrong."""

    def run(self, module: Module, context: Context) -> None:
        target = memory.DeviceMemory(context.target.profile)
        storage = Storage(context, target, omit_empty_fields=True)
        shared = Shared(context, storage, Helpers(module, target))
        for variable in module.globals:
            with context.refusals(variable):
                memory.prepare_global(variable, shared)
        for function in list(module.functions):
            with context.refusals(function):
                self._prepare(function, shared)
        if module.changed:  # LLVM's parser declares again whichever are still called
            module.remove_functions(
                f for f in module.functions if has_workaround(intrinsic_name(f.name))
            )

    def _prepare(self, function: Function, shared: Shared) -> None:
        signatures.kernel_aggregates_by_pointer(function, shared.context.module)
        signatures.retype(function, shared.context.module)
        memory.constant_addresses_by_offset(function, shared)
        edges.one_edge_into_each_phi(function)
        aggregates.phi_for_each_member(function)
        if needs_work(shared, function):
            Preparer(function, shared).run()
            shared.helpers.define_callees(function.instructions())
