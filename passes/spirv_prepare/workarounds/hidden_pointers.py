"""Intel's CPU runtime loses track of some addresses, and then drops the stores to what they point
to. So such an address is passed through a volatile variable, after which the runtime assumes
nothing of it. That costs a few dozen instructions, so it is left out when only a GPU is named.

These are hidden: an address that enters a struct value and is not a kernel's buffer; a local one
that comes from an integer or a struct; and a local variable's that is picked among others, stored,
cast to an integer, returned or passed to a function of the module.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from legalize.framework.pass_manager import Context
from legalize.ir.editing import replace_uses
from legalize.ir.instructions import Access, Alloca, Call, Cast, Instruction
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import PTR, VOID, PointerType, Type, int_type, pointer_type
from legalize.ir.values import Argument, Constant, Symbol, Value, zero

from ..table import CONSTANT, LOCAL

_SLOT_ALIGNMENT = 8
_STEPS = ("getelementptr", "addrspacecast", "freeze")


def hide_pointers(function: Function, context: Context) -> None:
    if hidden := _Hider(function, context.module).run():
        context.count("addresses put in a volatile slot", hidden)


def _sources(i: Instruction) -> Sequence[Value]:
    """The pointers that `i` picks among, or steps from."""
    if not isinstance(i.type, PointerType):
        return ()
    if i.opcode in _STEPS:
        return i.operands[:1]
    return i.operands if i.opcode == "phi" else i.operands[1:] if i.opcode == "select" else ()


def _is_local_variable(x: Value) -> bool:
    return isinstance(x, Symbol) and x.type is pointer_type(LOCAL)


def _is_untraceable(i: Instruction) -> bool:
    """A local pointer out of an integer or a struct is taken to point at no variable."""
    return i.opcode in ("inttoptr", "extractvalue") and i.type is pointer_type(LOCAL)


def _handed_on(i: Instruction, module: Module) -> Sequence[Value]:
    """What the runtime's optimizer can follow through memory, other types or functions."""
    if isinstance(i, Call):
        callee = module.function(i.callee_name)
        return () if i.intrinsic or (callee and callee.is_declaration) else i.arguments
    if i.opcode == "store":
        return () if "volatile" in i.flags else i.operands[:1]
    return i.operands if i.opcode in ("ret", "insertvalue", "ptrtoint") else ()


def _chosen_variables(function: Function, module: Module) -> Iterator[Value]:
    """The uses of a local variable can come apart if its readers choose between it and something
    else. They may do so wherever it is handed on."""
    derived = {i: sources for i in function.instructions() if (sources := _sources(i))}
    users: dict[Value, list[Value]] = defaultdict(list)
    named: dict[str, Value] = {}

    def unique(x: Value) -> Value:
        return named.setdefault(x.ref, x) if isinstance(x, Symbol) else x

    for i, sources in derived.items():
        for x in sources:
            users[unique(x)].append(i)
    origins: dict[Value, Value] = {}
    chosen: set[Value] = set()
    # Where the trails of two origins meet, both are chosen, and the first has gone on from there.
    for origin in (x for x in users if x not in derived):
        pending = [origin]
        while pending:
            for user in users.get(pending.pop(), ()):
                if user not in origins:
                    origins[user] = origin
                    pending.append(user)
                elif origins[user] is not origin:
                    chosen |= {origin, origins[user]}
    for i in function.instructions():
        chosen.update(origins.get(x) or unique(x) for x in _handed_on(i, module))
    return (x for x in named.values() if x in chosen and _is_local_variable(x))


class _Hider:
    def __init__(self, function: Function, module: Module) -> None:
        self._function = function
        self._module = module
        self._bases: dict[Value, Value] = {}
        self._slots: dict[Type, Alloca] = {}

    def run(self) -> int:
        function = self._function
        chosen = _chosen_variables(function, self._module)
        variables = {x.ref: self._round_trip(x) for x in chosen}
        results = {i: self._round_trip(i) for i in function.instructions() if _is_untraceable(i)}
        insertions = set(filter(self._puts_an_address_in_a_struct, function.instructions()))
        if not (variables or results or insertions):
            return 0
        replace_uses(function.blocks, {i: trip[-1] for i, trip in results.items()})
        for block in function.blocks:
            code, block.instructions = block.instructions, []
            for i in code:
                i.operands = [variables[x.ref][-1] if x.ref in variables else x for x in i.operands]
                if i in insertions:
                    pointer = i.operands[1]
                    bits = self._module.layout.bits(pointer.type)
                    address = Cast("ptrtoint", int_type(bits), [pointer])
                    block.instructions += [address, self._store(address)]
                block.instructions += [i, *results.get(i, ())]
        # PoCL forwards the value of a slot that is stored only once, and to the wrong operand.
        cleared = [self._store(zero(ty)) for ty in self._slots if isinstance(ty, PointerType)]
        at_entry = (i for trip in variables.values() for i in trip)
        function.blocks[0].instructions[:0] = [*self._slots.values(), *cleared, *at_entry]
        function.changed = True
        return len(variables) + len(results) + len(insertions)

    def _store(self, value: Value) -> Instruction:
        slot = self._slots.setdefault(value.type, Alloca(PTR, value.type, _SLOT_ALIGNMENT))
        return Access(VOID, [value, slot], _SLOT_ALIGNMENT, ("volatile",))

    def _round_trip(self, pointer: Value) -> list[Instruction]:
        store = self._store(pointer)
        return [store, Access(pointer.type, store.operands[1:], _SLOT_ALIGNMENT, ("volatile",))]

    def _base(self, pointer: Value) -> Value:
        steps = []
        while pointer not in self._bases and isinstance(pointer, Instruction):
            if pointer.opcode not in _STEPS:
                break
            steps.append(pointer)
            pointer = pointer.operands[0]
        base = self._bases.get(pointer, pointer)
        self._bases |= dict.fromkeys(steps, base)
        return base

    def _puts_an_address_in_a_struct(self, i: Instruction) -> bool:
        """That does not count as giving away the address of a variable or an `alloca`, as a cast
        to an integer does."""
        ty = i.operands[1].type if i.opcode == "insertvalue" else None
        if not isinstance(ty, PointerType) or ty.space == CONSTANT:
            return False
        base = self._base(i.operands[1])
        is_buffer = isinstance(base, Argument) and self._function.is_kernel and ty is not PTR
        return isinstance(base, Symbol) or not (is_buffer or isinstance(base, Constant))
