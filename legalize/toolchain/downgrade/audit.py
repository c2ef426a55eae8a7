"""Finds what an older LLVM is not known to read, in text that has been respelt for it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...ir.symbols import Entity
from ...support.diagnostics import Diagnostic
from . import intrinsics
from .debug_info import NODE, fields_of
from .debug_records import operation_since
from .text import END, GROUP, Strings
from .vocabulary import NEVER, NEWEST, OLDEST, since

#: Comments, labels, names, numbers and the names of fields are passed over.
_WORD = re.compile(
    r";.*|^[-\w.$]+:|[@%!$#][-\w.$\\]*|\d[\w.+]*|(?<=[( ])\w+: (?!none|read|write)|([a-zA-Z_]\w*)",
    re.M,
)
_NUMBERED_WORD = re.compile(r"(i|cc)\d+")
_LAYOUT_ENTRY = re.compile(r"[eE]|[SPAG]\d+|F[in]\d+|m:[elmoxwa]|(p|[ifvan]|ni)[\d:]*|")
_BUNDLES = {"kcfi": 16, "convergencectrl": 17} | dict.fromkeys(
    "deopt funclet gc-transition gc-live cfguardtarget preallocated clang.arc.attachedcall "
    "ptrauth".split(),
    OLDEST,
)
_TARGET_TYPES = {
    r"spirv\.(Padding|Layout)": 22,
    r"spirv\.(Type|IntegralConstant|Literal|SignedImage)": 21,
    r"spirv\..*": 16,
    r"aarch64\.svcount": 17,
    r"dx\..*|riscv\.vector\.tuple|amdgcn\.named\.barrier": 20,
    r".*": 16,
}
_OPERAND = rf"(?:[^,()]|{GROUP})*"
#: Newer uses of older words: since when, a pattern, and what it is.
_FORMS = [
    (22, r"(?:load|store) atomic (?:volatile )?<", "an atomic access to this vector"),
    (22, r" callbr (?!.* asm )", "a callbr of an intrinsic"),
    (21, r"^!\d.*[( ](?:size|offset): !", "a size or offset that is computed, in debug info,"),
    (21, r"!DICompositeType\(tag: DW_TAG_variant,", "a variant, in debug info,"),
    (20, r"@llvm\.(?:experimental\.constrained\.)?ll?round\.(?:nx)?v", "lround on this vector"),
    (19, rf" atomicrmw {_OPERAND}, <", "atomicrmw on a vector"),
    (
        19,
        rf"^  .*@llvm\.mem(?:cpy|set)\.inline\.[\w.]+\({_OPERAND},{_OPERAND},(?!{_OPERAND} \d+,)",
        "an inline copy or fill whose length is not constant",
    ),
    (18, r"@llvm\.(?:experimental\.constrained\.)?ll?rint\.(?:nx)?v", "lrint on this vector"),
    (18, r"@llvm\.ptrmask\.(?:nx)?v", "ptrmask on a vector"),
    # Older back ends lay them out as code object version 4 did, whatever the module says.
    (18, r"^  .*@llvm\.amdgcn\.implicitarg\.ptr\(", "this layout of a kernel's hidden arguments"),
    (18, r"\[\d+ x <vscale ", "an array of scalable vectors"),
    (17, r"(?:= type|alloca|load|store) \{[^}]*<vscale ", "a struct of scalable vectors in memory"),
    (16, r"\bdso_local_equivalent @", "dso_local_equivalent"),  # 15 dies on a forward reference
]
_ADVICE = {
    "debug info": "compile without -g",
    "llvm.amdgcn.make.buffer.rsrc": "add the pass lower-buffer-rsrc",
}


class _Fault(NamedTuple):
    #: Where it is in the code.
    at: int
    what: str
    since: int


def _word_since(word: str) -> int:
    if word.startswith("DW_OP_"):
        return operation_since(word)
    if _NUMBERED_WORD.fullmatch(word):
        return OLDEST
    return min(since("keywords", word), since("debug-info", word))


def _words(code: str, version: int) -> Iterator[_Fault]:
    lacking = {word for word in set(_WORD.findall(code)) if word and version < _word_since(word)}
    for found in _WORD.finditer(code) if lacking else ():
        if found[1] in lacking:
            place = ", in debug info," if found[1].startswith(("DW_", "DI")) else ""
            yield _Fault(found.start(), f"`{found[1]}`{place}", _word_since(found[1]))


def _debug_nodes(code: str) -> Iterator[_Fault]:
    for node in NODE.finditer(code):
        names = [node[3], *(f"{node[3]}.{field}" for field in fields_of(node[4]))]
        newest = max(names, key=lambda name: since("debug-info", name))
        yield _Fault(node.start(), f"`{newest}`, in debug info,", since("debug-info", newest))


def _intrinsics(code: str, version: int, strings: Strings) -> Iterator[_Fault]:
    for symbol, first in intrinsics.lacking(code, version, strings).items():
        for use in re.finditer(rf"^(?!declare).*@{re.escape(symbol)}{END}", code, re.M):
            yield _Fault(use.start(), strings.restore(symbol), first)


def _within_strings(code: str, strings: Strings) -> Iterator[_Fault]:
    for layout in re.finditer(r'^target datalayout = ("\d+")', code, re.M):
        for entry in strings.restore(layout[1])[1:-1].split("-"):
            if not _LAYOUT_ENTRY.fullmatch(entry):
                yield _Fault(layout.start(), f"the data layout's entry `{entry}`", NEWEST)
    uses = {use[1]: use.start() for use in re.finditer(r'(?<![-\w.$@%])target\(("\d+")', code)}
    for token, at in uses.items():
        name = strings.restore(token)[1:-1]
        first = next(v for pattern, v in _TARGET_TYPES.items() if re.fullmatch(pattern, name))
        yield _Fault(at, f"a target extension type, {name},", first)
    for bundles in re.finditer(r'^(?!.*@llvm\.assume\().* \[ ("\d+"\(.*)', code, re.M):
        for token in re.findall(r'(?<![@%])"\d+"(?=\()', bundles[1]):
            tag = strings.restore(token)[1:-1]
            yield _Fault(bundles.start(), f"the operand bundle {tag}", _BUNDLES.get(tag, NEWEST))


def _forms(code: str, version: int) -> Iterator[_Fault]:
    for first, pattern, what in _FORMS:
        for found in re.finditer(pattern, code, re.M) if version < first else ():
            yield _Fault(found.start(), what, first)


def _line_at(code: str, at: int) -> str:
    return code[code.rfind("\n", 0, at) + 1 : code.find("\n", at)]


def _diagnostic(fault: _Fault, code: str, version: int, strings: Strings) -> Diagnostic:
    line = owner = _line_at(code, fault.at)
    if line.startswith(" "):
        owner = _line_at(code, code.rfind("\ndefine ", 0, fault.at) + 1)
    elif group := re.match(r"attributes (#\d+)", line):
        user = re.search(rf"^(?:define|declare|@).* {group[1]}\b.*", code, re.M)
        owner = user[0] if user else line
    has_name = owner.startswith(("define", "declare", "@"))
    symbol = strings.restore("@" + Entity.name_in(owner)) if has_name else None
    advice = next((text for cue, text in _ADVICE.items() if cue in fault.what), "do without it")
    if fault.since == NEVER:
        message = f"LLVM {version} is not known to have {fault.what.removesuffix(',')}"
        hint = f"{advice}, or leave out --llvm-version"
    else:
        message = f"{fault.what} needs LLVM {fault.since} or later"
        hint = f"{advice}, or pass --llvm-version={fault.since}"
    quote = strings.restore(line).strip()
    return Diagnostic(message, "error", symbol, quote, _origin(line, code, strings), hint)


def _origin(line: str, code: str, strings: Strings) -> str | None:
    """`file:line:column` in the front end's source."""

    def fields(ref: str | None) -> dict[str, str]:
        node = NODE.match(code, code.find(f"\n{ref} = ") + 1)
        return fields_of(node[4]) if node else {}

    attached = re.search(r" !dbg (!\d+)", line)
    location = fields(attached[1]) if attached else {}
    file = fields(location.get("file") or fields(location.get("scope")).get("file")).get("filename")
    if not file or location.get("line", "0") == "0":
        return None
    place = (strings.restore(file)[1:-1], location["line"], location.get("column"))
    return ":".join(filter(None, place))


def faults(code: str, version: int, strings: Strings) -> list[Diagnostic]:
    """One for each thing that is lacking, at its first use."""
    first_uses: dict[str, _Fault] = {}
    for fault in (
        *_words(code, version),
        *_debug_nodes(code),
        *_intrinsics(code, version, strings),
        *_within_strings(code, strings),
        *_forms(code, version),
    ):
        if version < fault.since:
            first_uses.setdefault(fault.what, fault)
    return [_diagnostic(fault, code, version, strings) for fault in sorted(first_uses.values())]
