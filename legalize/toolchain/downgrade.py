"""Respells LLVM 22's print for an older parser. It drops only promises that an optimizer may
ignore, so the meaning stays."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..support.diagnostics import Diagnostic, InputError

_Replacement = str | Callable[[re.Match[str]], str]
_STRING = re.compile(r'"[^"]*"')
_GROUP = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_END = r"(?![-\w.$:])"
_FAST_MATH = "(?: (?:fast|nnan|ninf|nsz|arcp|contract|afn|reassoc))+"
_DEBUG_INTRINSIC = "declare void @llvm.dbg.{}({})\n"
_OLD_MEMORY = {
    "argmem": "argmemonly",
    "inaccessiblemem": "inaccessiblememonly",
    "argmem inaccessiblemem": "inaccessiblemem_or_argmemonly",
}


def _keywords(names: str) -> str:
    return rf" (?:{names.replace(' ', '|')})(?:{_GROUP})?{_END}"


def _fields(names: str) -> str:
    return rf", (?:{names.replace(' ', '|')}): [^,)]+"


def _memory_attributes(found: re.Match[str]) -> str:
    """`memory(...)` as the nearest attributes that claim no more."""
    effects = [entry.rpartition(": ") for entry in found[1].split(", ")]
    places = " ".join(place for place, _, access in effects if access != "none")
    accesses = "".join(access for _, _, access in effects)
    reads, writes = "read" in accesses, "write" in accesses
    if reads and writes:
        return f"  {_OLD_MEMORY[places]}" if places in _OLD_MEMORY else " "
    access = "readonly" if reads else "writeonly" if writes else "readnone"
    return f" {access} {_OLD_MEMORY.get(places, '')}"


def _debug_call(found: re.Match[str]) -> str:
    *fields, position = _split_fields(found[2])
    kind = {"assign": "value", "declare_value": "value"}.get(found[1], found[1])
    arguments = ", ".join("metadata " + field for field in fields[:3])
    return f"  call void @llvm.dbg.{kind}({arguments}), !dbg {position}"


def _value_using(operations: str) -> str:
    expression = rf"!DIExpression\(([^)]*\bDW_OP_(?:{operations})\b[^)]*)\)"
    return rf"(@llvm\.dbg\.value\().*(, metadata !\d+, metadata ){expression}"


def _unknown_value(found: re.Match[str]) -> str:
    fragment = "".join(found[3].partition("DW_OP_LLVM_fragment")[1:])
    return f"{found[1]}metadata i8 poison{found[2]}!DIExpression({fragment})"


def _split_fields(text: str) -> list[str]:
    fields, depth = [""], 0
    for character in text:
        if character in "([{<":
            depth += 1
        elif character in ")]}>":
            depth -= 1
        if character == "," and not depth:
            fields.append("")
        else:
            fields[-1] += character
    return [field.strip() for field in fields]


def _masked_with_alignment(found: re.Match[str]) -> str:
    """The alignment was an operand after the address, not an attribute on it."""
    fields = _split_fields(found[3][1:-1])
    at = 1 if found[2] in ("store", "scatter") else 0
    stated = re.search(r" align (\d+)", fields[at])
    operand = (
        "i32 immarg" if found[1].startswith("declare") else f"i32 {stated[1] if stated else 1}"
    )
    fields[at : at + 1] = [re.sub(r" align \d+", "", fields[at]), operand]
    return f"{found[1]}({', '.join(fields)})"


#: What each version brought, and what stands in for it before that version.
_CHANGES: list[tuple[int, str, _Replacement]] = [
    (22, _keywords("nocreateundeforpoison sanitize_alloc_token"), ""),
    (22, r"(call void @llvm\.lifetime\.[\w.]+\()", r"\1i64 -1, "),
    (22, r"(declare void @llvm\.lifetime\.[\w.]+\()", r"\1i64 immarg, "),
    (
        22,
        rf"^(.*@llvm\.masked\.(load|store|gather|scatter)\.[\w.]+)({_GROUP})",
        _masked_with_alignment,
    ),
    (22, r" ptrtoaddr ", " ptrtoint "),
    (22, r", target_mem\d: \w+|target_mem\d: \w+, ", ""),
    (22, _fields("sourceLanguageVersion dataSize"), ""),
    (22, r"#dbg_declare_value\(", "#dbg_value("),
    (21, r"\bcc: DW_CC_LLVM_DeviceKernel\b", "cc: DW_CC_LLVM_OpenCLKernel"),
    (21, _keywords("dead_on_return"), ""),
    (21, r" captures\(none\)", " nocapture"),
    (21, _keywords("captures"), ""),
    (21, r" memory\([^)]*errnomem[^)]*\)", " "),
    (21, _fields("atomGroup atomRank keyInstructions enumKind bitStride isArtificial"), ""),
    (21, r"(!DILabel\(.*), column: \d+", r"\1"),
    (20, _keywords("samesign nodivergencesource noext coro_elide_safe"), ""),
    (20, rf"( fptrunc| fpext){_FAST_MATH}", r"\1"),
    (19, r"( getelementptr(?: inbounds)?)(?: nusw| nuw)+", r"\1"),
    (19, r"( trunc| uitofp)(?: nuw| nsw| nneg)+", r"\1"),
    (19, _keywords("range initializes inrange"), ""),
    (19, r"^ +#dbg_(\w+)\((.*)\)$", _debug_call),
    (18, _keywords("disjoint nneg dead_on_unwind writable optdebug"), ""),
    (17, _keywords("nofpclass"), ""),
    (16, r" memory\(([^)]*)\)", _memory_attributes),
    (17, _value_using("eq|ne|lt|le|gt|ge"), _unknown_value),
    (16, _keywords("skipprofile fn_ret_thunk_extern"), ""),
    (16, r", !DIAssignID !\d+", ""),
    (16, r"!DIAssignID\(\)", "!{}"),
]
#: What nothing can stand in for.
_ESSENTIAL = [
    (16, r'(?<![-\w.$@%])target\("', "a target extension type"),
    (16, r"atomicrmw (?:volatile )?u(?:inc|dec)_wrap", "a wrapping atomicrmw"),
    (20, r"atomicrmw (?:volatile )?usub_", "a conditional or saturating atomicrmw"),
    (21, r"atomicrmw (?:volatile )?fm(?:ax|in)imum", "atomicrmw fmaximum or fminimum"),
]


def _spell_out_splats(line: str) -> str:
    """A splat's length is that of the last vector type before it with the same lanes."""

    def spelt(found: re.Match[str]) -> str:
        lane = re.escape(found[1].split()[0])
        count = re.findall(rf"<(\d+) x {lane}[ >]", line[: found.start()])[-1]
        return f" <{', '.join([found[1]] * int(count))}>"

    return re.sub(r" splat \(([^()]*)\)", spelt, line)


def downgrade(text: str, version: int, triple: str = "") -> str:
    """Raises `InputError` if the module needs something that `version` lacks."""
    strings: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        strings.append(found[0])
        return f'"{len(strings) - 1}"'

    if version < 19:
        text = text.replace('!{!"branch_weights", !"expected",', '!{!"branch_weights",')
    code = _STRING.sub(set_aside, re.sub(r"^; Function Attrs.*\n", "", text, flags=re.M))
    for since, pattern, what in _ESSENTIAL:
        if version < since and re.search(pattern, code):
            raise InputError(Diagnostic(f"{what} needs LLVM {since} or later"))
    for since, pattern, replacement in _CHANGES:
        if version < since:
            code = re.sub(pattern, replacement, code, flags=re.M)
    if version < 17 and triple.startswith("spir"):  # the translator aborts on these
        code = re.sub(_value_using("LLVM_(?!fragment)\\w+"), _unknown_value, code)
        code = re.sub(r"(?<=[( ])DW_OP_lit(\d+)", r"DW_OP_constu, \1", code)
    if version < 18:
        code = re.sub(r"^.* splat \(.*", lambda line: _spell_out_splats(line[0]), code, flags=re.M)
    for group in re.findall(r"^attributes (#\d+) = \{ +\}", code, re.M):  # LLVM rejects empty ones
        code = re.sub(rf"^attributes {group} .*\n| {group}\b", "", code, flags=re.M)
    for kind, count in (("value", 3), ("declare", 3), ("label", 1)):
        if f"@llvm.dbg.{kind}(" in code and f"declare void @llvm.dbg.{kind}(" not in code:
            code += _DEBUG_INTRINSIC.format(kind, ", ".join(["metadata"] * count))
    return _STRING.sub(lambda found: strings[int(found[0][1:-1])], code)
