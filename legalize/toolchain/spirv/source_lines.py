"""Carries source lines into SPIR-V, which LLVM's back end does not.

Each change of position becomes a call in the IR, and that call an `OpLine` in the binary.
"""

from __future__ import annotations

import os
from typing import NamedTuple

from ...ir.instructions import Block, Call, DebugRecord
from ...ir.metadata import Metadata
from ...ir.module import Module
from ...ir.symbols import calling_convention
from ...ir.types import I32, PTR, VOID
from ...ir.values import Symbol, constant, unquoted
from ...target.spirv_numbers import (
    Opcode,
)
from .binary import Binary, Op
from .builtin_corrections import replace_import

_MARKER = "__igc_line"


class Position(NamedTuple):
    file: bytes
    line: int
    column: int


def _position(metadata: Metadata, location: str | None) -> Position | None:
    fields = metadata.fields(location)
    file = metadata.fields(metadata.fields(fields.get("scope")).get("file"))
    if "filename" not in file or fields.get("line", "0") == "0":
        return None
    path = os.path.join(*(unquoted(file.get(name, '""')) for name in ("directory", "filename")))
    return Position(path, int(fields["line"]), int(fields.get("column", 0)))


def mark(module: Module) -> list[Position]:
    """Returns the positions, in the order of the numbers that the calls pass."""
    if "!DILocation(" not in module.metadata.text:
        return []
    marker = module.declare(_MARKER, VOID, [I32], "spir_func", "nounwind")
    callee, convention = Symbol(PTR, "@" + marker.name), calling_convention(marker.signature.prefix)
    numbers: dict[Position, int] = {}

    def marked(block: Block) -> None:
        """An `OpLine` lasts until its block ends."""
        code, block.instructions, current = block.instructions, [], None
        for i in code:
            is_movable = i.opcode in ("phi", "alloca") or type(i) is DebugRecord
            position = None if is_movable else _position(module.metadata, i.attachment("dbg"))
            if position and position != current:
                number = constant(I32, numbers.setdefault(position, len(numbers) + 1))
                block.instructions.append(Call(VOID, callee, [number], convention))
                current = position
            block.instructions.append(i)
            if isinstance(i, Call) and i.tail == "musttail ":  # nothing may come before its `ret`
                block.instructions += code[code.index(i) + 1 :]
                break

    for function in module.functions:
        if not function.is_declaration and function.attachment("dbg"):
            function.changed = True
            for block in function.blocks:
                marked(block)
    return list(numbers)


def restore(binary: Binary, positions: list[Position]) -> None:
    files = {file: binary.new_id() for file in dict.fromkeys(p.file for p in positions)}
    numbers = {op.words[1]: op.words[2] for op in binary.ops if op.code == Opcode.Constant}

    def line(ty: int, result: int, argument: int) -> Op:
        file, *place = positions[numbers[argument] - 1]
        return Op(Opcode.Line, [files[file], *place])

    replace_import(binary, _MARKER, line)
    binary.add_strings({id_: file for file, id_ in files.items()})
