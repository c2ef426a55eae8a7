"""What a module says to a host's linker, which SPIR-V cannot say or says in another way."""

from __future__ import annotations

from legalize.ir.module import Module
from legalize.ir.values import Attribute, has_attribute

_VISIBILITY = ("available_externally", "hidden", "protected", "dllimport", "dllexport")


def drop_keep_alive_lists(module: Module) -> None:
    """`llvm.used` holds addresses of functions, which is invalid SPIR-V. No optimizer follows."""
    for name in ("llvm.used", "llvm.compiler.used"):
        if variable := module.variable(name):
            module.remove_variable(variable)


def keep_inline_definitions(module: Module) -> None:
    """The back end dies on `available_externally`. Any copy of a function or constant will do."""
    for function in module.functions:
        prefix = function.signature.prefix
        if has_attribute(prefix, "available_externally"):
            rest = (a for a in prefix if a.name not in _VISIBILITY)
            function.signature.prefix = (Attribute.keyword("internal"), *rest)
            function.changed = True
    for variable in module.globals:
        linkage, *rest_of_prefix = variable.definition.prefix.split(" ")
        if linkage == "available_externally" and rest_of_prefix[-1] == "constant":
            words = (word for word in rest_of_prefix if word not in _VISIBILITY)
            variable.definition.prefix = " ".join(["internal", *words])
            variable.changed = True
