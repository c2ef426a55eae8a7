#!/usr/bin/env python3
"""Writes legalize/toolchain/downgrade/vocabulary.txt: since when LLVM has each of its words.

    tools/derive_vocabulary.py /usr/lib/llvm-{15,16,17,18,19,20,21,22}

Each folder needs the headers, llvm-tblgen and libLLVM. Debian's llvm-N-dev and conda-forge's
llvmdev have them.
"""

import ctypes
import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import Any

OUTPUT = Path(__file__).parent.parent / "legalize/toolchain/downgrade/vocabulary.txt"
VERSIONS = range(15, 23)
#: Other targets' intrinsics are left out, and get a warning.
TARGETS = ("", "amdgcn", "r600", "nvvm", "spv", "x86", "aarch64", "arm", "wasm")
#: The fields that no accessor is named after.
ODD_FIELDS = """
    cc enums globals imports splitDebugFilename dwoId sysroot sdk checksumkind isLocal retainedTypes
    spFlags expr var nodes header operands setter getter apinotes isDecl vtableHolder value tag
    ptrAuthKey ptrAuthIsAddressDiscriminated ptrAuthExtraDiscriminator ptrAuthIsaPointer types
    ptrAuthAuthenticatesNullValues num_extra_inhabitants defaulted dwarfAddressSpace align size
    dataSize sourceLanguageName sourceLanguageVersion keyInstructions configMacros
    stringLengthExpression stringLocationExpression
""".split()
#: By kind, the words of one version, each with its meaning if that can change.
Survey = dict[str, dict[str, object]]


def header(prefix: Path, name: str) -> str:
    return (prefix / "include/llvm" / name).read_text()


def keywords(prefix: Path) -> set[str]:
    tokens = re.findall(r"\bkw_(\w+)", header(prefix, "AsmParser/LLToken.h"))
    attributes = re.findall(
        r"^ATTRIBUTE_ENUM\(\w+, ?(\w+)\)", header(prefix, "IR/Attributes.inc"), re.M
    )
    return {*tokens, *attributes}


def enumerators(prefix: Path) -> set[str]:
    pattern = r"^HANDLE_(DW_(?:TAG|OP|LANG|LNAME|ATE|CC|VIRTUALITY|APPLE_ENUM_KIND))\(\w+,\s*(\w+)"
    dwarf = re.findall(pattern, header(prefix, "BinaryFormat/Dwarf.def"), re.M)
    pattern = r"^HANDLE_(DI(?:SP)?)_FLAG\(.*, (\w+)\)"
    flags = re.findall(pattern, header(prefix, "IR/DebugInfoFlags.def"), re.M)
    pattern = r"\b(DW_OP_LLVM_\w+|DW_MACINFO_\w+) ="
    return {
        *(f"{family}_{name}" for family, name in dwarf),
        *(f"{family}Flag{name}" for family, name in flags),
        *re.findall(pattern, header(prefix, "BinaryFormat/Dwarf.h")),
        *re.findall(r"\b(CSK_[A-Z\d]+) = \d", header(prefix, "IR/DebugInfoMetadata.h")),
    }


def complaint_of(prefix: Path) -> Callable[[str], str]:
    """A function that gives the parser's error for a text."""
    library = ctypes.CDLL(str(min((prefix / "lib").glob("libLLVM[-.]*so*"))))
    for name in ("LLVMContextCreate", "LLVMCreateMemoryBufferWithMemoryRangeCopy"):
        getattr(library, name).restype = ctypes.c_void_p
    context = ctypes.c_void_p(library.LLVMContextCreate())

    def complaint(text: str) -> str:
        size, message = ctypes.c_size_t(len(text)), ctypes.c_char_p()
        buffer = library.LLVMCreateMemoryBufferWithMemoryRangeCopy(text.encode(), size, b"")
        results = ctypes.byref(ctypes.c_void_p()), ctypes.byref(message)
        library.LLVMParseIRInContext(context, ctypes.c_void_p(buffer), *results)
        return (message.value or b"").decode()

    return complaint


def fields(prefix: Path, candidates: set[str]) -> set[str]:
    """Such as `DILabel.line`. No header lists them, so the parser is asked."""
    complaint = complaint_of(prefix)
    leaves = re.findall(
        r"HANDLE_SPECIALIZED_MDNODE_LEAF\w*\((\w+)\)", header(prefix, "IR/Metadata.def")
    )
    nodes = {*leaves, "DIArgList"} - {"CLASS"}
    return nodes | {
        f"{node}.{field}"
        for node in nodes - {"DIExpression", "DIArgList", "DIAssignID"}
        for field in candidates
        if "invalid field" not in complaint(f"!0 = distinct !{node}({field}: ")
    }


def field_candidates(prefix: Path) -> set[str]:
    text = header(prefix, "IR/DebugInfoMetadata.h")
    words = re.findall(r"\b(?:get(?:Raw)?)?([A-Z]\w+)|\b(is[A-Z]\w+)", text)
    return {(a or b)[0].lower() + (a or b)[1:] for a, b in words} | {*ODD_FIELDS}


def intrinsics(prefix: Path) -> dict[str, object]:
    """Each one's signature, in a form that can be compared between versions."""
    include = prefix / "include"
    command = [f"{prefix}/bin/llvm-tblgen", "--dump-json", f"-I{include}"]
    dump = subprocess.check_output([*command, include / "llvm/IR/Intrinsics.td"])
    records = json.loads(dump)

    def described(reference: dict[str, str]) -> object:
        ty = records[reference["def"]]
        kind, value_type = ty["!superclasses"][-1], ty["VT"]["def"]
        if value_type in ("iPTRAny", "pAny") or kind == "LLVMAnyPointerType":
            return "any pointer"
        if value_type == "iPTR" or kind in ("LLVMPointerTo", "LLVMPointerToElt"):
            spaces = [ty["AddrSpace"]] if "AddrSpace" in ty else ty.get("Sig", [])[1:]
            return "pointer", spaces or [0]
        if "Match" in " ".join(ty["!superclasses"]):
            return kind.replace("Half", "OneNth"), ty["Number"]
        return value_type.replace("Any", "")

    def signature(record: dict[str, Any]) -> object:
        properties = (records[p["def"]] for p in record["IntrProperties"])
        constants = sorted(p["ArgNo"] for p in properties if "ImmArg" in p["!superclasses"])
        return [
            list(map(described, record[part])) for part in ("RetTypes", "ParamTypes")
        ], constants

    found = {name: records[name] for name in records["!instanceof"]["Intrinsic"]}
    return {
        record["LLVMName"][5:] or name[4:].replace("_", "."): signature(record)
        for name, record in found.items()
        if record["TargetPrefix"] in TARGETS
    }


def survey(prefix: Path, candidates: set[str]) -> Survey:
    return {
        "keywords": dict.fromkeys(keywords(prefix)),
        "debug-info": dict.fromkeys(enumerators(prefix) | fields(prefix, candidates)),
        "intrinsics": intrinsics(prefix),
    }


def since(surveys: dict[int, Survey], kind: str, word: str) -> int:
    """The oldest version from which on the word is the same as in the newest."""
    meaning = surveys[VERSIONS[-1]][kind][word]
    others = [v for v in VERSIONS if surveys[v][kind].get(word, "absent") != meaning]
    return max(others) + 1 if others else VERSIONS[0]


def abbreviated(words: Iterable[str]) -> Iterator[str]:
    """Sorted words. A leading dot stands for a part that is the same as in the word before."""
    before: list[str] = []
    for parts in (word.split(".") for word in words):
        shared = 0
        while shared < min(len(before), len(parts) - 1) and parts[shared] == before[shared]:
            shared += 1
        yield "." * shared + ".".join(parts[shared:])
        before = parts


def main() -> None:
    prefixes = dict(zip(VERSIONS, map(Path, sys.argv[1:]), strict=True))
    candidates, surveys = field_candidates(prefixes[VERSIONS[-1]]), {}
    for version, prefix in prefixes.items():
        with ProcessPoolExecutor(1) as pool:  # two LLVMs cannot share a process
            surveys[version] = pool.submit(survey, prefix, candidates).result()
    lines = [
        "# Written by tools/derive_vocabulary.py. A leading dot repeats a part of the word before."
    ]
    for kind, words in surveys[VERSIONS[-1]].items():
        dated = sorted((since(surveys, kind, word), word) for word in words)
        for version, group in groupby(dated, key=lambda pair: pair[0]):
            text = " ".join(abbreviated(word for _, word in group))
            lines += [f"[{kind} {version}]", *textwrap.wrap(text, 100, break_long_words=False)]
    OUTPUT.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
