"""The answers of `clGetKernelArgInfo`, and a kernel's attributes. Source promises them, and a
driver need not give them for SPIR-V. `layer/queries.c` reads the table."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator

from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.values import unquoted

# OpenCL's numbers for the queries and their answers.
_ATTRIBUTES, _ADDRESS, _ACCESS, _TYPE_NAME, _QUALIFIERS, _NAME = range(0x1195, 0x119B)
_ADDRESS_SPACES = {1: 0x119B, 3: 0x119C, 2: 0x119D, 0: 0x119E}
_ACCESSES = {b"read_only": 0x11A0, b"write_only": 0x11A1, b"read_write": 0x11A2, b"none": 0x11A3}
_QUALIFIER_BITS = {b"const": 1, b"restrict": 2, b"volatile": 4, b"pipe": 8}

_SIZES = "reqd_work_group_size", "work_group_size_hint", "intel_reqd_sub_group_size"
_INTEGERS = {"i8": "char", "i16": "short", "i32": "int", "i64": "long"}
_TYPE_HINT = re.compile(r"!\{(?:<(\d+) x )?(\w+)>? \w+, i32 (\d)\}")


def _attributes(module: Module, kernel: Function) -> Iterator[str]:
    for name in _SIZES:
        if node := kernel.attachment(name):
            yield f"{name}({','.join(map(str, module.metadata.integers(node)))})"
    node = kernel.attachment("vec_type_hint")
    if hint := node and _TYPE_HINT.fullmatch(module.metadata.body(node)):
        lanes, ty, is_signed = hint.groups("")
        sign = "u" * (ty in _INTEGERS and is_signed == "0")
        yield f"vec_type_hint({sign}{_INTEGERS.get(ty, ty)}{lanes})"


def _facts(module: Module, kernel: Function) -> Iterator[tuple[int, int, bytes]]:
    """An argument, a query and its answer."""

    def strings(kind: str) -> enumerate[bytes]:
        node = kernel.attachment(kind)
        return enumerate(module.metadata.strings(node) if node else [])

    yield 0, _ATTRIBUTES, " ".join(_attributes(module, kernel)).encode() + b"\0"
    spaces = kernel.attachment("kernel_arg_addr_space")
    for at, space in enumerate(module.metadata.integers(spaces) if spaces else []):
        yield at, _ADDRESS, struct.pack("=I", _ADDRESS_SPACES.get(space, _ADDRESS_SPACES[1]))
    for at, access in strings("kernel_arg_access_qual"):
        yield at, _ACCESS, struct.pack("=I", _ACCESSES[access])
    for at, words in strings("kernel_arg_type_qual"):
        yield at, _QUALIFIERS, struct.pack("=Q", sum(_QUALIFIER_BITS[x] for x in words.split()))
    for query, kind in ((_TYPE_NAME, "kernel_arg_type"), (_NAME, "kernel_arg_name")):
        yield from ((at, query, text + b"\0") for at, text in strings(kind))


def table(module: Module) -> bytes:
    return b"".join(
        struct.pack("=3I", at, query, len(answer)) + unquoted(kernel.name) + b"\0" + answer
        for kernel in module.functions
        if kernel.is_kernel and not kernel.is_declaration
        for at, query, answer in _facts(module, kernel)
    )
