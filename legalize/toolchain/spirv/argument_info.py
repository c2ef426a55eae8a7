"""Carries into SPIR-V what `clGetKernelArgInfo` reports, which LLVM's back end does not.

SPIR-V has no place for the source's types. Drivers read them from the strings that the Khronos
translator writes, such as `kernel_arg_type.scale.float*,double,`.
"""

from __future__ import annotations

import re
from itertools import takewhile

from ...ir.module import Module
from ...ir.values import unquoted
from ...target.spirv_numbers import Opcode
from .binary import Binary

_NAMES = "kernel_arg_name"
_AS_STRINGS = "kernel_arg_type", "kernel_arg_type_qual"
#: A driver parts the list at any comma outside angle brackets.
_FITS_A_LIST = re.compile(rb"[^,<>]*(<[^<>]*>[^,<>]*)*")
_MAX_BYTES = 1 << 17

#: By the name of a kernel and a kind of metadata, an entry for each argument.
Info = dict[tuple[bytes, str], list[bytes]]


def collect(module: Module) -> Info:
    info: Info = {}
    for kernel in (f for f in module.functions if f.is_kernel):
        for kind in (_NAMES, *_AS_STRINGS):
            if node := kernel.attachment(kind):
                entries = module.metadata.strings(node)
                if len(entries) == len(kernel.signature.arguments):
                    info[unquoted(kernel.name), kind] = entries
    return info


def restore(binary: Binary, info: Info) -> None:
    starts = {op.words[1]: at for at, op in enumerate(binary.ops) if op.code == Opcode.Function}
    kernels, names, strings = binary.kernels(), dict[int, bytes](), list[bytes]()
    for (kernel, kind), entries in info.items():
        if kernel not in kernels or not any(entries):
            continue
        if kind == _NAMES:
            start = starts[kernels[kernel]] + 1
            following = binary.ops[start : start + len(entries)]
            parameters = takewhile(lambda op: op.code == Opcode.FunctionParameter, following)
            names.update(zip((op.words[1] for op in parameters), entries, strict=False))
        elif b"." not in kernel and all(map(_FITS_A_LIST.fullmatch, entries)):
            strings.append(b"%s.%s.%s," % (kind.encode(), kernel, b",".join(entries)))
    binary.set_names(names)
    binary.add_strings({binary.new_id(): text for text in strings if len(text) < _MAX_BYTES})
