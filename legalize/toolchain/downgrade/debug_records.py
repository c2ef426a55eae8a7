"""Where variables are, for an older LLVM: debug records and their expressions."""

from __future__ import annotations

import re

from .text import Change, apply, split_fields
from .vocabulary import NEWEST, OLDEST, since

#: LLVM names every DWARF operation, but its verifier takes only some.
_ALWAYS_VALID = re.compile(
    r"DW_OP_(const[su]|plus(_uconst)?|minus|mul|div|mod|or|and|xor|sh[lr]|shra|not|dup|over|swap"
    r"|x?deref|deref_size|lit0|b?reg(x|\d+)|push_object_address|stack_value)"
)
_COMPARISON = re.compile(r"DW_OP_(eq|ne|[lg][te])")
_RECORD = re.compile(r"^ +#dbg_(value|declare|assign|declare_value)\((.*)\)$", re.M)


def operation_since(operation: str) -> int:
    if operation.startswith("DW_OP_LLVM_"):
        return since("debug-info", operation)
    if _COMPARISON.fullmatch(operation):
        return 17
    return OLDEST if _ALWAYS_VALID.fullmatch(operation) else NEWEST


def _readable(record: re.Match[str], version: int, for_translator: bool) -> str:
    """A variable whose expression cannot be read shows as optimized out."""

    def is_readable(operation: str) -> bool:
        is_llvms_own = operation.startswith("DW_OP_LLVM_") and operation != "DW_OP_LLVM_fragment"
        return version >= operation_since(operation) and not (for_translator and is_llvms_own)

    if all(map(is_readable, re.findall(r"\bDW_OP_\w+", record[2]))):
        return record[0]
    _, variable, expression, *_, position = split_fields(record[2])
    fragment = "".join(expression[:-1].partition("DW_OP_LLVM_fragment")[1:])
    return f"    #dbg_value(i8 poison, {variable}, !DIExpression({fragment}), {position})"


def _as_call(found: re.Match[str]) -> str:
    *fields, position = split_fields(found[2])
    kind = "value" if found[1] == "assign" else found[1]
    arguments = ", ".join("metadata " + field for field in fields[:3])
    return f"  call void @llvm.dbg.{kind}({arguments}), !dbg {position}"


_CHANGES: list[Change] = [
    (22, r"#dbg_declare_value\(", "#dbg_value("),
    (19, r"( musttail call .*\n)(?: +#dbg_.*\n)+", r"\1"),  # no call may follow it
    (19, r"^ +#dbg_(\w+)\((.*)\)$", _as_call),
    (19, r", !DIAssignID !\d+", ""),
    (19, r"!DIAssignID\(\)", "!{}"),
]


def respell(code: str, version: int, for_translator: bool) -> str:
    for_translator &= version < 17  # until then, it aborts on more than the verifier does
    code = _RECORD.sub(lambda record: _readable(record, version, for_translator), code)
    if for_translator:
        code = re.sub(r"(?<=[( ])DW_OP_lit(\d+)", r"DW_OP_constu, \1", code)
    code = apply(_CHANGES, code, version)
    for kind, count in (("value", 3), ("declare", 3), ("label", 1)):
        if f"@llvm.dbg.{kind}(" in code and f"declare void @llvm.dbg.{kind}(" not in code:
            code += f"declare void @llvm.dbg.{kind}({', '.join(['metadata'] * count)})\n"
    return code
