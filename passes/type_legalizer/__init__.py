"""The `type-legalizer` pass."""

from __future__ import annotations

import re

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.freezes import drop_needless_freezes
from legalize.ir.instructions import intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function, Global
from legalize.ir.types import FunctionType, Type, function_type
from legalize.support.diagnostics import UnsupportedError
from legalize.target.actions import Action, Target
from legalize.target.builtins import has_fixed_types, has_reserved_prefix
from legalize.target.profile import ALL_FLOATS, Profile

from ..lowering.helpers import Helpers
from ..lowering.runtime_library import can_supply, is_runtime_routine, not_supplied, supply
from ..lowering.storage import Storage
from .abi import Boundary
from .debug_info import legalize_metadata
from .promoter import InstPromoter
from .site import Shared

__all__ = ["InstPromoter", "TypeLegalizer"]


class TypeLegalizer(Pass):
    """Removes illegal integer and vector types.

    It gives each type an action, and has an `InstPromoter` rewrite each function that needs it.
    A pipeline runs `soften-floats` ahead of it where a float must be softened.
    """

    legalizes = True

    def __init__(
        self, *, keep_width: tuple[int, ...] = (), unsupported: str = "", legal_floats: str = ""
    ) -> None:
        if unsupported not in ("", "error", "keep"):
            raise ValueError("unsupported is either error or keep")
        self._floats = re.split("[+,]", legal_floats) if legal_floats else ALL_FLOATS
        if not ALL_FLOATS.issuperset(self._floats):
            raise ValueError("legal-floats lists float types, as in half+float")
        self._kept_widths, self._unsupported = keep_width, unsupported
        self.target = Target(self.retarget(Profile()))

    def retarget(self, profile: Profile) -> Profile:
        if self._unsupported:
            profile = profile._replace(keeps_unsupported=self._unsupported == "keep")
        return profile.keeping(self._kept_widths).limited_to(self._floats)

    def action(self, ty: Type) -> Action:
        return self.target.plan(ty).action

    def run(self, module: Module, context: Context) -> None:
        context.change_profile(self.retarget)
        self.target = Target(context.profile)
        context.scanner.learn_structs(module)
        functions = list(filter(context.scanner.suspects, module.functions))
        variables = list(filter(context.scanner.suspects, module.globals))
        storage = Storage(context, context.target)
        helpers = Helpers(module, is_spirv=self.target.profile.spirv is not None)
        shared = Shared(context, storage, Boundary(context, storage), helpers, {})
        for variable in variables:
            with context.refusals(variable):
                self._legalize_global(variable, shared)
        provided = []
        for function in functions:
            with context.refusals(function):
                if intrinsic_name(function.name) or has_fixed_types(function, module.triple):
                    provided.append(function)
                else:
                    self._retype(function, shared)
        for function in shared.signatures:
            with context.refusals(function):
                if not function.is_declaration:
                    promoter = InstPromoter(function, shared)
                    promoter.run()
                    drop_needless_freezes(function.blocks)
                    context.count("functions visited")
                    context.count("instructions rewritten", promoter.rewritten)
                    shared.helpers.define_callees(function.instructions())
        self._drop_unused(provided, shared)
        legalize_metadata(context, storage)
        if module.layout.big_endian and module.changed:
            raise UnsupportedError(
                "big-endian data layouts are not supported",
                hint="compile for a little-endian target",
            )

    def _legalize_global(self, variable: Global, shared: Shared) -> None:
        definition = variable.definition
        ty, value = definition.type, definition.value
        if has_reserved_prefix(variable.name) and value is None:
            shared.context.retain(variable, ty)
            return
        if isinstance(ty, FunctionType):
            result, *parameters = map(shared.boundary.type, ty.members)
            definition.type = function_type(result, parameters, ty.variadic)
            variable.changed |= definition.type is not ty
        shared.storage.redefine(variable)

    def _retype(self, function: Function, shared: Shared) -> None:
        context = shared.context
        if context.scanner.illegal_types(function.signature.suffix):
            raise UnsupportedError("prefix or prologue data of an illegal type is not supported")
        old = function.signature
        crossing = [old.result, *(argument.type for argument in old.arguments)]
        is_retyped = not all(map(context.target.is_legal, crossing))
        if is_retyped and function.is_declaration and is_runtime_routine(function.name):
            self._supply(function, context)
        shared.signatures[function] = shared.boundary.retype(function)
        if is_retyped and function.is_declaration:
            context.report(
                "warning",
                "the signature of this external function has changed",
                function,
                hint="legalize the module that defines it too",
            )

    def _supply(self, routine: Function, context: Context) -> None:
        if can_supply(routine, context.target.is_legal):
            supply(routine)
        elif not (context.profile.keeps_unsupported or context.module.unreferenced([routine])):
            raise not_supplied(routine.name)

    def _drop_unused(self, provided: list[Function], shared: Shared) -> None:
        """Intrinsics and builtins keep their signatures, so each goes with its last call."""
        context, illegal = shared.context, dict[Function, list[Type]]()
        for function in provided:
            with context.refusals(function):
                signature = function.signature
                crossing = [signature.result, *(argument.type for argument in signature.arguments)]
                if all(map(context.target.is_legal, crossing)):
                    shared.boundary.retype(function)
                else:
                    illegal[function] = crossing
        # LLVM's parser declares again any intrinsic that is still called.
        unused = {f for f in illegal if intrinsic_name(f.name)}
        unused.update(context.module.unreferenced([f for f in illegal if f not in unused]))
        for function in (f for f in illegal if f not in unused):
            for ty in illegal[function]:
                context.retain(function, ty)
        context.module.remove_functions(unused)
