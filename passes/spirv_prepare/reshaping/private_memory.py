"""Address space 0 is a work item's own. Of a variable there, the back end gives each call a fresh
copy, and of an `alloca` in a loop it gives all turns the same."""

from __future__ import annotations

from collections.abc import Iterable

from legalize.ir.editing import replace_uses, users_of
from legalize.ir.instructions import (
    Access,
    AtomicUpdate,
    DebugRecord,
    Instruction,
)
from legalize.ir.module import Module
from legalize.ir.symbols import Entity
from legalize.ir.types import PTR, holds_pointers, pointer_type
from legalize.ir.values import (
    Constant,
    Symbol,
    Undefined,
    Value,
)

from ..table import GENERIC, GLOBAL, PRIVATE

Users = dict[Value, list[Instruction]]
_BLOCK_OPERATIONS = ("memcpy", "memmove", "memset", "lifetime.start", "lifetime.end")


def _only_accesses(user: Instruction, address: Value) -> bool:
    if isinstance(user, (Access, AtomicUpdate)):
        others = user.operands[:-1] if isinstance(user, Access) else user.operands[1:]
        return address not in others
    return user.opcode == "getelementptr" or user.operation in _BLOCK_OPERATIONS


def _is_made_generic(user: Instruction) -> bool:
    return user.opcode == "addrspacecast" and user.type is pointer_type(GENERIC)


def _addresses(roots: Iterable[Value], users: Users) -> list[Value]:
    """`roots`, and what `getelementptr` makes of them."""
    found = list(roots)
    for address in found:  # which grows
        found += [user for user in users.get(address, ()) if user.opcode == "getelementptr"]
    return found


def is_only_accessed(slot: Instruction, users: Users) -> bool:
    """If so, its address cannot reach a later turn of a loop."""
    return all(_only_accesses(u, x) for x in _addresses([slot], users) for u in users.get(x, ()))


def _stores_an_address(module: Module) -> bool:
    code = (i for function in module.functions for i in function.instructions())
    stores = (i.operands for i in code if i.opcode == "store")
    return any(
        value.type is PTR and not (isinstance(to, Instruction) and to.opcode == "alloca")
        for value, to in stores
    )


def lost_variables(module: Module) -> set[Entity]:
    """A copy of a constant for each call will do, unless its address can outlive the call."""
    private = [g for g in module.globals if g.definition.space == PRIVATE]
    lost = module.in_initializers(private)
    lost.update(g for g in private if not g.definition.prefix.endswith("constant"))
    is_stored = bool(private) and _stores_an_address(module)
    for variable, users in module.callers_of(private).items():
        if any(is_stored or holds_pointers(f.signature.result) for f in users if not f.is_kernel):
            lost.add(variable)
    return lost


def move_to_global_memory(module: Module) -> None:
    """Every variable whose address never goes where its address space is part of a type."""
    private = [g for g in module.globals if g.definition.space == PRIVATE]
    if not private:
        return
    code = [i for function in module.functions for i in function.instructions()]
    users, moved = users_of(code), dict[Value, Value]()
    held, symbols = module.in_initializers(private), dict[str, list[Value]]()
    for symbol in (x for x in users if isinstance(x, Symbol)):
        symbols.setdefault(symbol.name, []).append(symbol)
    for variable in private:
        addresses = _addresses(symbols.get(variable.name, ()), users)
        uses = ((user, x) for x in addresses for user in users.get(x, ()))
        can_move = all(_only_accesses(user, x) or _is_made_generic(user) for user, x in uses)
        if can_move and not (variable.definition.is_alias or variable in held):
            variable.definition.move_to(GLOBAL)
            variable.changed = True
            moved |= {x: _in_global_memory(x) for x in addresses}
    if not moved:
        return
    for i in code:
        if type(i) is DebugRecord:
            i.operands = list(map(_describable, i.operands))
        elif i.operation in _BLOCK_OPERATIONS and not moved.keys().isdisjoint(i.operands):
            i.operands[0] = Symbol(PTR, "@llvm." + i.operation)  # LLVM's parser adds the new types
    for function in module.functions:
        replace_uses(function.blocks, moved)
        function.changed = True


def _in_global_memory(address: Value) -> Value:
    if isinstance(address, Symbol):
        return Symbol(pointer_type(GLOBAL), address.ref)
    address.type = pointer_type(GLOBAL)
    return address


def _describable(location: Value) -> Value:
    """A constant address in a debug record may be of a variable that has moved."""
    return Undefined(PTR) if location.type is PTR and isinstance(location, Constant) else location
