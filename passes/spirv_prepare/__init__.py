"""The `spirv-prepare` pass: avoids what LLVM's SPIR-V back end or Intel's compilers get wrong."""

from __future__ import annotations

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.instructions import intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function

from ..lowering.helpers import Helpers
from ..lowering.storage import Storage
from . import aggregates, edges, memory, signatures
from .preparer import LOWERINGS, lower_instructions
from .table import Device


class SpirvPrepare(Pass):
    """Avoids what LLVM's SPIR-V back end or Intel's compilers get wrong."""

    def run(self, module: Module, context: Context) -> None:
        target = memory.DeviceMemory(context.target.profile)
        storage = Storage(context, target, omit_empty_fields=True)
        device = Device(context, storage, Helpers(module, is_spirv=True))
        for variable in module.globals:
            with context.refusals(variable):
                memory.prepare_global(variable, device)
        functions = list(module.functions)
        for function in functions:  # which grows
            with context.refusals(function):
                self._prepare(function, device)
                functions += device.helpers.define_callees(function.instructions())
        if module.changed:  # LLVM's parser declares again whichever are still called
            module.remove_functions(
                f for f in module.functions if intrinsic_name(f.name) in LOWERINGS
            )

    def _prepare(self, function: Function, device: Device) -> None:
        signatures.retype(function, device.context.module)
        memory.constant_addresses_by_offset(function, device)
        edges.one_edge_into_each_phi(function)
        aggregates.phi_for_each_member(function)
        lower_instructions(function, device)
