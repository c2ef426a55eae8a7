"""Intrinsics that an older LLVM has under another name or with other operands."""

from __future__ import annotations

import re

from ...ir.instructions import intrinsic_name
from .text import GROUP, Change, Strings, apply, split_fields
from .vocabulary import NEVER, OLDEST, since, words

#: When the name changed, a pattern for it, the older name, and since when there is that.
_RENAMED = [
    (21, r"(thread\.pointer)\.p0", r"\1", OLDEST),
    (21, r"nvvm\.barrier\.cta\.sync\.aligned\.all", "nvvm.bar.sync", OLDEST),
    (21, r"nvvm\.barrier\.cta\.sync\.aligned\.count", "nvvm.barrier", OLDEST),
    (21, r"nvvm\.barrier\.cta\.sync\.all", "nvvm.barrier.sync", OLDEST),
    (21, r"nvvm\.barrier\.cta\.sync\.count", "nvvm.barrier.sync.cnt", OLDEST),
    (20, r"(stepvector\.\w+)", r"experimental.\1", OLDEST),
    (19, r"(vector\.reverse\.\w+)", r"experimental.\1", OLDEST),
    (19, r"(vector\.(?:de)?interleave2\.\w+)", r"experimental.\1", 17),
    (19, r"(va_start|va_end|va_copy|eh\.typeid\.for)\.p0", r"\1", OLDEST),
    (
        19,
        r"(amdgcn\.(?:readfirstlane|readlane|writelane|permlanex?16|permlane64))\.i32",
        r"\1",
        OLDEST,
    ),
    (18, r"(stacksave|stackrestore)\.p0", r"\1", OLDEST),
    (16, r"(var\.annotation)\.p0\.p0", r"\1", OLDEST),
    (16, r"((?:ptr\.)?annotation\.\w+)\.p0", r"\1", OLDEST),
    (16, r"get\.rounding", "flt.rounds", OLDEST),
]
#: Those whose operands are put right here, or checked by the audit.
_ADAPTED = re.compile(
    r"(lifetime\.(start|end)|masked\.(load|store|gather|scatter)|mem(cpy|set)\.inline)\..*"
)
#: Intel's compiler has these; to every LLVM they are external functions.
_VENDOR_PREFIX = "genx."
#: The vocabulary leaves out their intrinsics, which are thousands.
_UNLISTED_TARGETS = tuple(
    name + "." for name in "bpf dx hexagon loongarch mips ppc riscv s390 ve xcore".split()
)
_DECLARED = re.compile(r'^declare .*?@("\d+"|llvm\.[-\w.$]+)\(', re.M)
_ASSUMABLE = ("align", "nonnull", "dereferenceable", "dereferenceable_or_null", "noundef", "cold")


def _masked_with_alignment(found: re.Match[str]) -> str:
    """The alignment was an operand after the address, not an attribute on it."""
    fields = split_fields(found[3][1:-1])
    at = 1 if found[2] in ("store", "scatter") else 0
    stated = re.search(r" align (\d+)", fields[at])
    operand = (
        "i32 immarg" if found[1].startswith("declare") else f"i32 {stated[1] if stated else 1}"
    )
    fields[at : at + 1] = [re.sub(r" align \d+", "", fields[at]), operand]
    return f"{found[1]}({', '.join(fields)})"


_CHANGES: list[Change] = [
    (22, r"^(  .* void @llvm\.lifetime\.[\w.]+\()", r"\1i64 -1, "),
    (22, r"(declare void @llvm\.lifetime\.[\w.]+\()", r"\1i64 immarg, "),
    (
        22,
        rf"^(.*@llvm\.masked\.(load|store|gather|scatter)\.[\w.]+)({GROUP})",
        _masked_with_alignment,
    ),
]


def _listed_name(name: str) -> str:
    """`name` without its types, some of which may be a part of the name proper."""
    known, shortest = words("intrinsics"), intrinsic_name("llvm." + name) or name
    while name not in known and len(name) > len(shortest):
        name = name.rpartition(".")[0]
    return name


def _first_version(name: str) -> int:
    """The oldest LLVM that can be given the intrinsic that LLVM 22 calls `name`."""
    if _ADAPTED.fullmatch(name) or name.startswith((_VENDOR_PREFIX, *_UNLISTED_TARGETS)):
        return OLDEST
    renamed = (first for _, pattern, _, first in _RENAMED if re.fullmatch(pattern, name))
    return min(since("intrinsics", _listed_name(name)), next(renamed, NEVER))


def lacking(code: str, version: int, strings: Strings) -> dict[str, int]:
    """The declared intrinsics that `version` cannot be given, and the first version that can."""
    found = {}
    for symbol in _DECLARED.findall(code):
        name = strings.restore(symbol).strip('"')
        if name.startswith("llvm.") and version < (first := _first_version(name[5:])):
            found[symbol] = first
    return found


def unlisted(code: str) -> list[str]:
    """The declared intrinsics of which it is not known which versions have them."""
    return [name for name in _DECLARED.findall(code) if name[5:].startswith(_UNLISTED_TARGETS)]


def respell(code: str, version: int, strings: Strings) -> str:
    for symbol in lacking(code, version, strings):
        if len(re.findall(rf"@{re.escape(symbol)}(?![-\w.$])", code)) == 1:  # it is never used
            code = re.sub(rf"^declare .*@{re.escape(symbol)}\(.*\n", "", code, flags=re.M)
    tags = "|".join(strings.token(f'"{tag}"') for tag in _ASSUMABLE)
    unknown_assumption = rf'(@llvm\.assume\(.*?) \[ (?=.*(?!{tags})"\d+"\().* \]'
    sized = "|".join(strings.token(f'"{tag}"') for tag in _ASSUMABLE if "deref" in tag)
    computed_size = rf"(@llvm\.assume\(.*?) \[ (?=.*(?:{sized})\((?:[^()]|{GROUP})*, i\d+ %).* \]"
    assumptions = [(22, pattern, r"\1") for pattern in (unknown_assumption, computed_size)]
    return apply([*_CHANGES, *assumptions], code, version)


def rename(code: str, version: int) -> str:
    """It comes after the audit, which knows intrinsics by their newest names."""
    changes = ((last, rf"@llvm\.{new}\(", f"@llvm.{old}(") for last, new, old, _ in _RENAMED)
    return apply(changes, code, version)
