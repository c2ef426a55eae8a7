"""The pure helpers of a module, and the three forms in which each can be called."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum

from legalize.ir.cfg import post_order, reverse_post_order
from legalize.ir.editing import copy_of, sweep
from legalize.ir.instructions import Block, Call, Instruction
from legalize.ir.module import Module
from legalize.ir.symbols import Function, Signature, calling_convention
from legalize.ir.types import PTR, VOID
from legalize.ir.values import Argument, Symbol, has_attribute
from legalize.target.profile import HELPER_PREFIX

from ..lowering.rarity import RARE

#: A routine of at most this many instructions is not much longer than a call.
_CHEAP = 48
_FREE = frozenset("freeze trunc zext bitcast extractvalue insertvalue phi br ret".split())


class Form(Enum):
    """The values are what `--stats` counts."""

    WHOLE = "calls inlined"
    COMMON = "calls inlined without their rare paths"
    CALLED = "calls kept"


def _is_rare(block: Block) -> bool:
    return block.name == RARE


def _common_blocks(routine: Function) -> list[Block]:
    entry = routine.blocks[0]
    return post_order([entry], lambda at: [to for to in at.successors if not _is_rare(to)])


class Routines:
    """The helpers that only compute, so that a call may start one again from the top."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._by_name = {f.name: f for f in module.functions if self._is_routine(f)}
        self._sizes: dict[tuple[Function, Form], int] = {}
        self._forms: dict[tuple[Function, Form], Function] = {}

    def _is_routine(self, function: Function) -> bool:
        if not (function.changed and function.name.startswith(HELPER_PREFIX)):
            return False
        said = self._module.attribute_groups.of(function.signature.suffix)
        is_pure = {a.text.replace(" ", "") for a in said} == {"nounwind", "memory(none)"}
        return is_pure and has_attribute(function.signature.prefix, "internal")

    def __contains__(self, function: Function) -> bool:
        return function.name in self._by_name

    def callee(self, i: Instruction) -> Function | None:
        return self._by_name.get(i.callee_name) if isinstance(i, Call) else None

    def size(self, routine: Function, form: Form = Form.WHOLE) -> int:
        """The instructions in one inlined copy, with the routines that it calls."""
        if (routine, form) not in self._sizes:
            blocks = _common_blocks(routine) if form is Form.COMMON else routine.blocks
            code = (i for block in blocks for i in block.instructions if i.opcode not in _FREE)
            sizes = (self.size(callee) if callee else 1 for callee in map(self.callee, code))
            self._sizes[routine, form] = sum(sizes)
        return self._sizes[routine, form]

    def costly_calls(self, code: Iterable[Instruction]) -> Iterator[tuple[Call, Function]]:
        for i in code:
            if isinstance(i, Call) and (callee := self.callee(i)) and self.size(callee) > _CHEAP:
                yield i, callee

    def redirect(self, caller: Function, calls: Sequence[Call], form: Form) -> None:
        """`calls` have one callee."""
        if form is not Form.WHOLE:
            symbol = self._symbol(self._by_name[calls[0].callee_name], form)
            for call in calls:
                call.operands[0] = symbol
            caller.changed = True

    def _symbol(self, routine: Function, form: Form) -> Symbol:
        if (routine, form) not in self._forms:
            make = self._called if form is Form.CALLED else self._common
            self._forms[routine, form] = make(routine)
        return Symbol(PTR, "@" + self._forms[routine, form].name)

    def _copy(self, routine: Function, form: Form) -> Function:
        old = routine.signature
        arguments = [Argument(x.type) for x in old.arguments]
        return self._module.add_function(
            self._module.unused_name(f"{routine.name}.{form.name.lower()}"),
            Signature(old.result, arguments, old.prefix, old.suffix),
            copy_of(routine.blocks, dict(zip(old.arguments, arguments, strict=True))),
        )

    def _called(self, routine: Function) -> Function:
        """It shares the routines that it needs, too."""
        copy = self._copy(routine, Form.CALLED)
        attributes = self._module.attribute_groups.add("noinline nounwind memory(none)")
        copy.signature.suffix = " " + attributes
        for call, _ in self.costly_calls(copy.instructions()):
            self.redirect(copy, [call], Form.CALLED)
        return copy

    def _common(self, routine: Function) -> Function:
        """Each rare path becomes one call, which starts again."""
        copy, again = self._copy(routine, Form.COMMON), Block("again")
        signature, callee = copy.signature, self._symbol(routine, Form.CALLED)
        convention = calling_convention(signature.prefix)
        call = Call(signature.result, callee, signature.arguments, convention)
        again.instructions = [call, Instruction("ret", VOID, [call])]
        for branch in (block.instructions[-1] for block in copy.blocks):
            branch.operands = [
                again if isinstance(x, Block) and _is_rare(x) else x for x in branch.operands
            ]
        copy.blocks = reverse_post_order(copy.blocks[0])
        left = set(copy.blocks)
        for phi in (phi for block in copy.blocks for phi in block.phis()):
            edges = [edge for edge in zip(phi.operands, phi.blocks, strict=True) if edge[1] in left]
            phi.operands, phi.blocks = [x for x, _ in edges], [block for _, block in edges]
        sweep(copy.blocks, (), set())
        return copy

    def drop_unused(self) -> None:
        while self._forms and (unused := self._module.unreferenced(list(self._by_name.values()))):
            self._module.remove_functions(unused)
            for routine in unused:
                del self._by_name[routine.name]
