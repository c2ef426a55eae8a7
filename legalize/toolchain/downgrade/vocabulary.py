"""Since when LLVM has each of its words. `tools/derive_vocabulary.py` writes the table."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Literal

Kind = Literal["keywords", "debug-info", "intrinsics"]
OLDEST, NEWEST = 15, 22
#: The version of a word that no LLVM is known to have.
NEVER = 99
_TYPES = "void half bfloat float double x86_fp80 fp128 ppc_fp128 label metadata x86_amx token ptr"
#: What the table cannot show: words that no header lists, or that only a respelling writes.
_ADDITIONS: dict[Kind, dict[str, int]] = {
    "keywords": dict.fromkeys(
        f"{_TYPES} argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly".split(), OLDEST
    ),
    "debug-info": dict.fromkeys(
        "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly GNU None "
        "DW_CC_LLVM_OpenCLKernel".split(),
        OLDEST,
    )
    | {"Apple": 17},
    # Their signatures have only become stricter, or the audit checks their newer forms.
    "intrinsics": dict.fromkeys(
        "expect.with.probability experimental.stackmap prefetch ptrmask".split(), OLDEST
    ),
}


@cache
def words(kind: Kind) -> dict[str, int]:
    """A field is listed as `DILabel.line`, and an intrinsic without `llvm.` and its types."""
    table = Path(__file__).with_suffix(".txt").read_text()
    found: dict[str, int] = {}
    for version, section in re.findall(rf"\[{kind} (\d+)\]([^[]*)", table):
        parts: list[str] = []
        for entry in section.split():
            rest = entry.lstrip(".")
            parts = parts[: len(entry) - len(rest)] + rest.split(".")
            found[".".join(parts)] = int(version)
    return found | _ADDITIONS[kind]


def since(kind: Kind, word: str) -> int:
    return words(kind).get(word, NEVER)
