"""Prints function bodies. The text is for LLVM's parser, which reprints it for people."""

from __future__ import annotations

from collections.abc import Sequence

from .instructions import Block
from .types import VOID
from .values import Argument, Local, suffixed


def name_locals(arguments: Sequence[Argument], blocks: Sequence[Block]) -> None:
    """Give every local its `ref`: the next number, or its name made unique."""
    values: list[Local] = list(arguments)
    for block in blocks:
        values.append(block)
        values += block.instructions
    # A `blockaddress` elsewhere may name a block, so blocks choose first.
    owners = {value.name: value for value in [*reversed(values), *reversed(blocks)]}
    number = clashes = 0
    for value in values:
        name = value.name
        if name is None:
            if value.type is not VOID:
                value.ref = f"%{number}"
                number += 1
            continue
        while owners.setdefault(name, value) is not value:
            clashes += 1
            name = suffixed(value.name or "", f".{clashes}")
        value.ref = "%" + name


def format_body(blocks: Sequence[Block]) -> str:
    lines = []
    for block in blocks:
        lines.append(block.ref[1:] + ":")
        lines += [
            f"  {i.format()}{i.metadata}"
            if i.type is VOID
            else f"  {i.ref} = {i.format()}{i.metadata}"
            for i in block.instructions
        ]
    return "\n".join(lines)
