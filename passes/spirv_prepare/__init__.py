"""The `spirv-prepare` pass: avoids what LLVM's SPIR-V back end or Intel's compilers get wrong."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.instructions import Call, DebugRecord, Instruction, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Entity, Function
from legalize.ir.types import PTR, int_type
from legalize.support.diagnostics import Severity, UnsupportedError

from ..lowering.helpers import Helpers
from ..lowering.storage import Storage
from . import (
    aggregates,
    builtins,
    catalogue,
    edges,
    expressions,
    hidden_pointers,
    linkage,
    memory,
    private_memory,
    signatures,
    variables,
    wrapping,
)
from .preparer import lower_instructions, lowerings
from .table import Device


class SpirvPrepare(Pass):
    """Lowers a module to what SPIR-V's tools are known to get right, and refuses the rest."""

    def run(self, module: Module, context: Context) -> None:
        target = memory.DeviceMemory(context.target.profile)
        storage = Storage(context, target, omit_empty_fields=True)
        device = Device(context, storage, Helpers(module, is_spirv=True), set())
        if context.makes_spirv:
            linkage.drop_keep_alive_lists(module)
            linkage.keep_inline_definitions(module)
        for variable in module.globals:
            with context.refusals(variable):
                variables.prepare_global(variable, device)
        for function in module.functions:
            with context.refusals(function):
                _reshape(function, device)
        if context.makes_spirv:
            private_memory.move_to_global_memory(module)
            wrapping.wrap_what_is_frozen(module)
        builtins.prepare_module(device)
        functions = list(module.functions)
        for function in functions:  # which grows
            with context.refusals(function):
                _lower(function, device)
                for helper in device.helpers.define_callees(function.instructions()):
                    _reshape(helper, device)
                    functions.append(helper)
        if module.changed:  # LLVM's parser declares again whichever are still called
            named = ((f, intrinsic_name(f.name)) for f in module.functions)
            module.remove_functions(f for f, name in named if name and name in lowerings())
        _refuse_the_unknown(device)
        builtins.finish_module(device)


def _reshape(function: Function, device: Device) -> None:
    """What no lowering of one instruction can do: signatures, edges, constants and phis."""
    signatures.retype(function, device)
    if function.is_declaration:
        return
    if device.context.makes_spirv:
        edges.calls_instead_of_invokes(function)
        edges.drop_unreachable_blocks(function)
    edges.one_edge_into_each_phi(function)
    expressions.unfold_constant_expressions(device.context.module, function)
    aggregates.phi_for_each_member(function)


def _lower(function: Function, device: Device) -> None:
    lower_instructions(function, device)
    aggregates.fill_undefined_members(function)
    if device.context.makes_spirv:
        aggregates.freeze_vectors_from_aggregates(function)
        if not device.context.is_native:
            hidden_pointers.hide_pointers(function, device.context)
    _retain_sizes(function, device)


@contextmanager
def _judging(context: Context, entity: Entity, i: Instruction | None = None) -> Iterator[None]:
    """Text may be bound for other tools than LLVM's back end, so there it is only a warning."""
    try:
        yield
    except UnsupportedError as refusal:
        is_error = context.makes_spirv and not context.keep_unsupported
        severity: Severity = "error" if is_error else "warning"
        context.report(severity, refusal.reason, entity, refusal.instruction or i, refusal.hint)


def _refuse_the_unknown(device: Device) -> None:
    context = device.context
    if context.makes_spirv:
        judge = variables.VariableJudge(device)
        for variable in context.module.globals:
            with _judging(context, variable):
                judge.require_known(variable)
    for function in context.module.functions:
        if context.makes_spirv and not function.is_declaration:
            with _judging(context, function):
                catalogue.require_known_function(device, function)
        for i in function.instructions():
            # Of all that is refused, only atomics would come out of `llc` wrong without a word.
            if type(i) is not DebugRecord and (context.makes_spirv or i.is_atomic):
                with _judging(context, function, i):
                    catalogue.require_known(device, i)
                    if isinstance(i, Call):
                        builtins.check_call(device, i)


def _retain_sizes(function: Function, device: Device) -> None:
    """An address may be wider than the word, and then stays so between its casts."""
    size = int_type(device.context.module.layout.bits(PTR))
    if not device.context.target.is_legal(size) and function.changed:
        addressing = (
            i for i in function.instructions() if i.opcode in ("ptrtoint", "getelementptr")
        )
        if any(size in i.mentioned_types() for i in addressing):
            device.context.retain(function, size)
