"""The `spirv-prepare` pass: avoids what LLVM's SPIR-V back end or Intel's compilers get wrong."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.instructions import Call, DebugRecord, Instruction, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Entity, Function
from legalize.support.diagnostics import Severity, UnsupportedError
from legalize.target.profile import IGC, INTEL_CPU

from . import builtins, catalogue
from .families import TABLES
from .lowerings import aggregates
from .preparer import lower_instructions
from .reshaping import (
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
from .table import Device
from .type_limits import require_type
from .workarounds import helper_structs, hidden_pointers


class SpirvPrepare(Pass):
    """Lowers a module to what SPIR-V's tools are known to get right, and refuses the rest."""

    def run(self, module: Module, context: Context) -> None:
        device = Device(context, TABLES)
        decorations.drop_what_the_ir_says(module)
        if device.writes_spirv:
            linkage.drop_keep_alive_lists(module)
            linkage.keep_inline_definitions(module)
        device.private_helpers = helper_structs.private_helpers(module)
        for variable in module.globals:
            with context.refusals(variable):
                variables.prepare_global(variable, device)
        for function in module.functions:
            with context.refusals(function):
                _reshape(function, device)
        if device.writes_spirv:
            private_memory.move_to_global_memory(module)
            frozen_promises.drop_promises_of_what_is_frozen(module)
        float_freedoms.keep_contraction_off(module)
        functions = list(module.functions)
        for function in functions:  # which grows
            with context.refusals(function):
                _lower(function, device)
                for helper in device.helpers.define_callees(function.instructions()):
                    _reshape(helper, device)
                    functions.append(helper)
        if module.changed:  # LLVM's parser declares again whichever are still called
            named = ((f, intrinsic_name(f.name)) for f in module.functions)
            module.remove_functions(f for f, name in named if name in device.lowerings)
        _refuse_the_unknown(device)
        builtins.finish_module(device)


def _reshape(function: Function, device: Device) -> None:
    """What no lowering of one instruction can do: signatures, edges, constants and phis."""
    signatures.retype(function, device)
    if function.is_declaration:
        return
    if device.writes_spirv:
        edges.calls_instead_of_invokes(function)
        edges.drop_unreachable_blocks(function)
    if device.context.profile.serves(IGC):
        edges.one_edge_into_each_phi(function)
    expressions.unfold_constant_expressions(device.context.module, function)
    aggregates.phi_for_each_member(function)


def _lower(function: Function, device: Device) -> None:
    lower_instructions(function, device)
    aggregates.fill_undefined_members(function)
    float_freedoms.drop_lone_reassociation(function)
    if device.writes_spirv:
        aggregates.freeze_vectors_from_aggregates(function)
        if device.context.profile.serves(INTEL_CPU):
            hidden_pointers.hide_pointers(function, device.context)
    _retain_sizes(function, device)


@contextmanager
def _judging(context: Context, entity: Entity, i: Instruction | None = None) -> Iterator[None]:
    """Text may be bound for other tools than LLVM's back end, so there it is only a warning."""
    try:
        yield
    except UnsupportedError as refusal:
        is_error = context.profile.is_written_as_spirv and not context.profile.keeps_unsupported
        severity: Severity = "error" if is_error else "warning"
        context.report(severity, refusal.reason, entity, refusal.instruction or i, refusal.hint)


def _refuse_what_was_passed_over(device: Device, i: Instruction) -> None:
    for ty in i.mentioned_types():  # which may know of an extension
        require_type(device, ty)
    reason = f"this must be rewritten for SPIR-V, but {device.passed_over[i]}"
    raise UnsupportedError(reason, hint="use a plain operation on legal types")


def _refuse_the_unknown(device: Device) -> None:
    context = device.context
    if device.writes_spirv:
        judge = variables.VariableJudge(device)
        for variable in context.module.globals:
            with _judging(context, variable):
                judge.require_known(variable)
    for function in context.module.functions:
        device.function = function
        if device.writes_spirv and not function.is_declaration:
            with _judging(context, function):
                catalogue.require_known_function(device, function)
        for i in function.instructions():
            if i in device.passed_over:
                with _judging(context, function, i):
                    _refuse_what_was_passed_over(device, i)
            # Of all that is refused, only atomics would come out of `llc` wrong without a word.
            elif type(i) is not DebugRecord and (device.writes_spirv or i.is_atomic):
                with _judging(context, function, i):
                    catalogue.require_known(device, i)
                    if isinstance(i, Call):
                        builtins.check_call(device, i)


def _retain_sizes(function: Function, device: Device) -> None:
    """An address may be wider than the word, and then stays so between its casts."""
    if not device.context.target.is_legal(device.size) and function.changed:
        for ty in {ty for i in function.instructions() for ty in i.mentioned_types()}:
            if ty.scalar is device.size:
                device.context.retain(function, ty)
