"""The back end drops a `freeze`, and with it the guess of what its result points to, so that an
address is then computed for the wrong type. SPIR-V has no poison, but IR does: this happens only
on the way into the back end, after `--check`."""

from __future__ import annotations

from ..ir.cfg import reverse_post_order
from ..ir.editing import replace_uses
from ..ir.module import Module
from ..ir.types import PointerType
from ..ir.values import Value


def thaw(module: Module) -> None:
    for function in (f for f in module.functions if " = freeze ptr" in f.text):
        sources: dict[Value, Value] = {}
        for block in reverse_post_order(function.blocks[0]):
            for i in block.instructions:
                if i.opcode == "freeze" and isinstance(i.type, PointerType):
                    sources[i] = sources.get(i.operands[0], i.operands[0])
            block.instructions = [i for i in block.instructions if i not in sources]
        replace_uses(function.blocks, sources)
        function.changed = True
