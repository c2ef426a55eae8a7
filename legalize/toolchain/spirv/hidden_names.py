"""The back end reads meaning into the names of users' functions. It takes some for builtins, and
dies on some that it cannot demangle. From the others it guesses what their pointers point to, which
may be a type that the device lacks. So it sees each behind a prefix."""

from __future__ import annotations

import re

from ...ir.instructions import intrinsic_name
from ...ir.module import Module, with_symbols_renamed
from ...ir.symbols import Function
from ...target.opencl import is_supplied_by_device
from ...target.spirv_numbers import Decoration, Opcode
from .binary import Binary, Op, read_string, string_words
from .spelt_instructions import opcode_of

_PREFIX = "__igc_hidden."


def hidden_text(module: Module) -> str:
    hidden = {
        f.name: re.sub('^"?', rf"\g<0>{_PREFIX}", f.name)
        for f in module.functions
        if not (f.name.isdigit() or _is_left_to_the_back_end(module, f))
    }
    text = module.format() if module.changed else module.text
    return with_symbols_renamed(re.sub(r"(?m)^define .* comdat .*", _without_comdat, text), hidden)


def _is_left_to_the_back_end(module: Module, function: Function) -> bool:
    is_builtin = is_supplied_by_device(module, function) and not opcode_of(function.name)
    return is_builtin or bool(intrinsic_name(function.name))


def _without_comdat(header: re.Match[str]) -> str:
    """A bare `comdat` is the one with its function's name. The back end has no use for any."""
    return re.sub(r'("[^"]*")| comdat(?= )', lambda found: found[1] or "", header[0])


def restore(binary: Binary) -> None:
    binary.ops = list(map(_with_true_name, binary.ops))


def _with_true_name(op: Op) -> Op:
    is_linkage = op.code == Opcode.Decorate and op.words[1] == Decoration.LinkageAttributes
    if not (is_linkage or op.code in (Opcode.Name, Opcode.EntryPoint)):
        return op
    start = 1 if op.code == Opcode.Name else 2
    name, rest = read_string(op.words[start:])
    true_name = string_words(name.removeprefix(_PREFIX.encode()))
    return Op(op.code, [*op.words[:start], *true_name, *rest])
