"""What a module says to a host's linker, which SPIR-V cannot say or says in another way."""

from __future__ import annotations

from legalize.ir.editing import replace_uses
from legalize.ir.instructions import Access, AtomicUpdate, DebugRecord, Instruction
from legalize.ir.module import Module
from legalize.ir.symbols import Global
from legalize.ir.types import PTR, pointer_type
from legalize.ir.values import Attribute, Constant, Symbol, Undefined, Value, has_attribute

from .table import GENERIC, GLOBAL, PRIVATE

_VISIBILITY = ("available_externally", "hidden", "protected", "dllimport", "dllexport")


def drop_keep_alive_lists(module: Module) -> None:
    """They hold the addresses of functions, which is invalid SPIR-V; no optimizer follows."""
    for name in ("llvm.used", "llvm.compiler.used"):
        if variable := module.variable(name):
            module.remove_variable(variable)


def keep_inline_definitions(module: Module) -> None:
    """The back end dies on `available_externally`. Any copy of such a function will do."""
    for function in module.functions:
        prefix = function.signature.prefix
        if has_attribute(prefix, "available_externally"):
            rest = (a for a in prefix if a.name not in _VISIBILITY)
            function.signature.prefix = (Attribute.keyword("internal"), *rest)
            function.changed = True


def _takes_any_space(user: Instruction, address: Value) -> bool:
    if isinstance(user, (Access, AtomicUpdate)):
        others = user.operands[:-1] if isinstance(user, Access) else user.operands[1:]
        return address not in others
    if user.opcode == "addrspacecast":
        return user.type is pointer_type(GENERIC)
    return user.opcode in ("getelementptr", "ptrtoint") or user.operation == "memcpy"


def _addresses(variable: Global, users: dict[Value, list[Instruction]]) -> list[Value] | None:
    """Those into `variable`; None if one goes where its address space is part of a type."""
    found: list[Value] = [x for x in users if isinstance(x, Symbol) and x.name == variable.name]
    for address in found:  # which grows
        for user in users.get(address, ()):
            if not _takes_any_space(user, address):
                return None
            if user.opcode == "getelementptr":
                found.append(user)
    return found


def move_to_global_memory(module: Module) -> None:
    """Of a variable in address space 0, the back end gives each call a fresh copy."""
    private = [
        g for g in module.globals if g.definition.space == PRIVATE and not g.definition.is_alias
    ]
    if not private:
        return
    code = [i for f in module.functions for i in f.instructions()]
    users: dict[Value, list[Instruction]] = {}
    for i in code:
        if type(i) is not DebugRecord:
            for operand in i.operands:
                users.setdefault(operand, []).append(i)
    moved: dict[Value, Value] = {}
    for variable in private:
        addresses = _addresses(variable, users)
        if addresses is not None and not module.in_an_initializer(variable):
            variable.definition.move_to(GLOBAL)
            variable.changed = True
            moved |= {x: _in_global_memory(x) for x in addresses}
    for i in code:
        if type(i) is DebugRecord:
            i.operands = [_describable(x) for x in i.operands]
        elif not moved.keys().isdisjoint(i.operands) and i.operation == "memcpy":
            i.operands[0] = Symbol(PTR, "@llvm.memcpy")  # LLVM's parser adds the new types
    for function in module.functions:
        replace_uses(function.blocks, moved)
        function.changed |= bool(moved)


def _in_global_memory(address: Value) -> Value:
    if isinstance(address, Symbol):
        return Symbol(pointer_type(GLOBAL), address.ref)
    address.type = pointer_type(GLOBAL)
    return address


def _describable(location: Value) -> Value:
    """A constant address in a debug record may be of a variable that has moved."""
    return Undefined(PTR) if location.type is PTR and isinstance(location, Constant) else location
