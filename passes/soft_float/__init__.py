"""The `soften-floats` pass."""

from __future__ import annotations

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.instructions import Call, Instruction, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function, Global
from legalize.ir.types import DOUBLE, HALF, FunctionType, Type
from legalize.ir.values import Undefined, Value
from legalize.support.diagnostics import UnsupportedError
from legalize.target.actions import Target
from legalize.target.builtins import has_reserved_prefix
from legalize.target.profile import ALL_FLOATS

from ..lowering.float_modes import Environment, drop_execution_modes
from ..lowering.helpers import Helpers
from ..lowering.runtime_library import is_runtime_routine, supply
from ..lowering.signatures import retype_function
from .aspects import drop_aspect
from .builtins.names import is_defined_by_no_module, pointed_to_floats
from .site import Shared
from .softener import Softener
from .storage import SoftStorage
from .warnings import warn_of_software, warn_of_the_environment


class SoftenFloats(Pass):
    """Replaces each float type that the device lacks with the integer of its bits."""

    def run(self, module: Module, context: Context) -> None:
        context.target = Target(context.profile)  # an earlier run has let every float through
        context.scanner.learn_structs(module)
        helpers = Helpers(module, is_spirv=context.profile.spirv is not None)
        shared = Shared(context, SoftStorage(context), helpers, Environment(module), {})
        for variable in filter(context.scanner.suspects, module.globals):
            with context.refusals(variable):
                _soften_global(variable, shared)
        provided = [f for f in module.functions if is_defined_by_no_module(module, f)]
        first_calls = []
        for function in _suspects(shared, provided):
            with context.refusals(function):
                if first := _soften_function(function, shared):
                    first_calls.append((function, first))
        _drop_unused(provided, shared)
        for form in (HALF, DOUBLE):
            if shared.is_soft(form) and not any(form.text in x for x in context.retained.values()):
                drop_execution_modes(module, form)
                drop_aspect(module, form.text)
        _soften_metadata(shared)
        if first_calls:
            warn_of_software(shared, first_calls)
            warn_of_the_environment(shared)
        context.target = Target(context.profile._replace(floats=ALL_FLOATS))


def _suspects(shared: Shared, provided: list[Function]) -> list[Function]:
    context, skipped = shared.context, set(provided)
    pointing = [f for f in provided if any(map(shared.is_soft, pointed_to_floats(f)))]
    callers = {user for users in context.module.callers_of(pointing).values() for user in users}
    return [
        function
        for function in context.module.functions
        if function not in skipped
        and (
            context.scanner.suspects(function) or function.may_use("bfloat") or function in callers
        )
    ]


def _soften_global(variable: Global, shared: Shared) -> None:
    definition = variable.definition
    if has_reserved_prefix(variable.name) and definition.value is None:
        shared.context.retain(variable, definition.type)
        return
    if isinstance(definition.type, FunctionType) and shared.is_soft(definition.type):
        definition.type, variable.changed = shared.storage.softened(definition.type), True
    shared.storage.redefine(variable)


def _soften_function(function: Function, shared: Shared) -> Instruction | None:
    """Returns the first call that computes in software."""
    context, storage, old = shared.context, shared.storage, function.signature
    if ALL_FLOATS.intersection(context.scanner.illegal_types(old.suffix)):
        raise UnsupportedError("prefix or prologue data of an illegal type is not supported")
    changes = [storage.change(argument.type, function.is_kernel) for argument in old.arguments]
    is_retyped = any(map(shared.is_soft, [old.result, *(change.old for change in changes)]))
    if is_retyped and function.is_declaration and is_runtime_routine(function.name):
        supply(function)
    retype_function(context.module, function, storage.change(old.result), changes)
    storage.redeclare_pointees(function)
    if function.is_declaration:
        # If an integer in it is illegal, the next pass changes it again, and says so.
        crossing = [storage.softened(old.result), *(change.new for change in changes)]
        if is_retyped and all(map(context.target.is_legal, crossing)):
            message = "the signature of this external function has changed"
            context.report(
                "warning", message, function, hint="legalize the module that defines it too"
            )
        return None
    softener = Softener(function, old, shared)
    if not is_retyped and not any(map(softener.needs_work, function.instructions())):
        return None
    softener.run()
    context.count("functions visited")
    calls = [i for i in function.instructions() if isinstance(i, Call) and not i.source]
    context.count("routines added", len(shared.helpers.define_callees(calls)))
    return next((call for call in calls if shared.helpers.has_built(call.callee_name)), None)


def _drop_unused(provided: list[Function], shared: Shared) -> None:
    """Intrinsics and builtins keep their signatures, so each goes with its last call."""
    context, soft = shared.context, dict[Function, list[Type]]()
    for function in provided:
        with context.refusals(function):
            signature = function.signature
            types = [signature.result, *(argument.type for argument in signature.arguments)]
            if any(map(shared.is_soft, [*types, *pointed_to_floats(function)])):
                soft[function] = list(filter(shared.is_soft, types))
    # LLVM's parser declares again any intrinsic that is still called.
    unused = {f for f in soft if intrinsic_name(f.name)}
    unused.update(context.module.unreferenced([f for f in soft if f not in unused]))
    used = [f for f in soft if f not in unused]
    addressed = context.module.with_address_taken(used)
    for function in used:
        with context.refusals(function):
            if function in addressed:
                hint = "define a function that calls it, and take the address of that"
                raise UnsupportedError("a builtin on softened floats has no address", hint)
            for ty in soft[function]:
                context.retain(function, ty)
    context.module.remove_functions(unused)


def _soften_metadata(shared: Shared) -> None:
    """To debug info the bits are the value, but an unknown tuple's reader may need the float."""
    context, metadata = shared.context, shared.context.module.metadata
    for node in context.scanner.metadata_nodes(context.module):

        def replace(value: Value, node: str = node) -> Value:
            is_bits = metadata.fields(node) or isinstance(value, Undefined)
            if is_bits or not shared.is_soft(value.type):
                return shared.storage.constant(value)
            context.report("warning", f"{value!r:.80} in metadata was left in place")
            context.retain(None, value.type)
            return value

        metadata.replace_constants(node, replace)
