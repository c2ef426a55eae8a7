"""The `spirv-finish` pass. SPIR-V has no poison, and no optimizer of LLVM's follows, so some
changes are right here that would be wrong as IR. Text output and `--check` see none of them."""

from __future__ import annotations

from legalize.framework.pass_manager import Context, Pass
from legalize.ir.editing import replace_uses, users_of
from legalize.ir.instructions import Instruction
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import I8, IntType, VectorType
from legalize.ir.values import Value

from .builtins.names import remove_unused_builtins
from .families import LAST_TABLES
from .preparer import lower_instructions
from .reshaping.private_memory import Users
from .table import Device

#: A function that has none of these needs no reading.
_SIGNS_OF_WORK = ("printf", " = freeze ptr", " = or <", " = or disjoint <")


class SpirvFinish(Pass):
    """Makes the changes that are right only just before the back end."""

    def run(self, module: Module, context: Context) -> None:
        device = Device(context, LAST_TABLES)
        for function in list(module.functions):
            has_work = any(map(function.may_use, _SIGNS_OF_WORK))
            if function.may_use(" = freeze <"):
                _load_bytes_together(function)
            if has_work:
                lower_instructions(function, device)
        if module.changed:
            remove_unused_builtins(module)


def _casts_to_a_word(i: Instruction, users: Users) -> list[Instruction]:
    """For a load of bytes that are only frozen and then cast to one integer, those casts."""
    if i.opcode != "load" or not isinstance(i.type, VectorType) or i.type.element is not I8:
        return []
    freeze, *others = users.get(i, [i])
    casts = users.get(freeze, []) if freeze.opcode == "freeze" and not others else []
    is_only_cast = all(x.opcode == "bitcast" and isinstance(x.type, IntType) for x in casts)
    return casts if is_only_cast else []


def _load_bytes_together(function: Function) -> None:
    """The legalizer loads packed lanes as bytes, so that one that is poison spares the others.
    Intel's GPU compiler would then really load each by itself."""
    users = users_of(function.instructions())
    heirs: dict[Value, Instruction] = {}
    words: dict[Value, Value] = {}
    for i in function.instructions():
        if casts := _casts_to_a_word(i, users):
            heirs[i] = load = i.remade(casts[0].type, i.operands)
            load.metadata = i.attachments(but=("range",))
            heirs[users[i][0]] = word = Instruction("freeze", load.type, [load])
            words |= dict.fromkeys(casts, word)
    if words:
        for block in function.blocks:
            block.instructions = [heirs.get(i, i) for i in block.instructions if i not in words]
        replace_uses(function.blocks, words | heirs)  # a debug record may name any of them
        function.changed = True
