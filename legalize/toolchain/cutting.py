"""Makes smaller valid modules out of one, to find the part that a tool fails on."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterable, Sequence

from ..ir.cfg import reverse_post_order
from ..ir.instructions import Access, Block, Cast, DebugRecord, Instruction
from ..ir.module import Module, symbols_in
from ..ir.symbols import Entity, Function
from ..ir.types import I32, VOID, pointer_type
from ..ir.values import Undefined, constant

_UNSTORABLE = re.compile(r"\b(?:void|token|target)\b")
_ANY_ADDRESS, _ALIGNMENT = 4096, 16


def steps_of(function: Function) -> list[Instruction]:
    """Each instruction that can run, after all those that dominate it."""
    order = reverse_post_order(function.blocks[0])
    return [i for block in order for i in block.instructions if type(i) is not DebugRecord]


class Cutter:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._entities = {entity.name: entity for entity in module.entities}

    def parts(self) -> list[Entity]:
        """The variables, the kernels, and then each function after one that calls it.

        A device's compiler drops what no kernel reaches, so this order puts a culprit last.
        """
        defined = {f.name: f for f in self._module.functions if not f.is_declaration}
        order = [f for f in defined.values() if f.is_kernel]
        rest = {name: f for name, f in defined.items() if not f.is_kernel}
        for function in order:  # which grows
            order += [rest.pop(name) for name in symbols_in(function.text) if name in rest]
        return [*self._module.globals, *order, *rest.values()]

    def shortened(self, function: Function, count: int) -> Function:
        """A copy that returns after its first `count` steps."""
        twin = Function(function.text, self._module.reader)
        steps = steps_of(twin)
        kept = set(steps[:count])
        # What only the lost steps used would now be dead code, which no tool looks at.
        orphans = {x for i in steps[count:] for x in i.operands}
        result = twin.signature.result
        for block in twin.blocks:
            ends = block.instructions[-1] in kept
            body = [i for i in block.instructions[:-1] if i in kept]
            leave = Instruction("ret", VOID, [] if result is VOID else [Undefined(result)])
            stores = [s for i in body if i in orphans for s in _keeping_alive(i)]
            block.instructions = [*body, *stores, block.instructions[-1] if ends else leave]
        _drop_lost_edges(twin.blocks, kept)
        twin.changed = True
        return twin

    def text(self, parts: Iterable[Entity]) -> str:
        """A module of `parts` and what they mention, in which any other function only returns."""
        chosen = {part.name: part for part in parts}
        texts = [self._module.metadata.text, *(part.format() for part in chosen.values())]
        for text in texts:  # which grows
            for name in symbols_in(text):
                if name not in chosen and (entity := self._entities.get(name)):
                    if isinstance(entity, Function) and not entity.is_declaration:
                        entity = self.shortened(entity, 0)
                    chosen[name] = entity
                    texts.append(entity.format())
        shell = copy.copy(self._module)
        shell.globals, shell.functions = [], []
        listed = [chosen[name].format() for name in self._entities if name in chosen]
        # Without a kernel, the tools would skip the variables.
        kernel = f"define spir_kernel void @{self._module.unused_name('idle')}() {{ ret void }}"
        return "\n".join([shell.format(), *listed, kernel, ""])


def _keeping_alive(value: Instruction) -> list[Instruction]:
    if _UNSTORABLE.search(value.type.text):
        return []
    place = Cast("inttoptr", pointer_type(1), [constant(I32, _ANY_ADDRESS)])
    return [place, Access(VOID, [value, place], _ALIGNMENT, ("volatile",))]


def _drop_lost_edges(blocks: Sequence[Block], kept: set[Instruction]) -> None:
    for phi in (phi for block in blocks for phi in block.phis()):
        edges = zip(phi.operands, phi.blocks, strict=True)
        left = [(value, block) for value, block in edges if block.instructions[-1] in kept]
        phi.operands, phi.blocks = [value for value, _ in left], [block for _, block in left]
