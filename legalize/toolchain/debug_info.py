"""Strips debug info from LLVM's print, since llvmlite has no call that does."""

from __future__ import annotations

import re

_RECORD_OR_LIST = re.compile(r"^(?: +#dbg_\w+\(|!llvm\.(?:dbg\.\S*|gcov) = ).*\n", re.M)
_STRING_OR_ATTACHMENT = re.compile(
    r'("[^"]*")|,? !(?:dbg|DIAssignID|heapallocsite) (?:!\d+|!DIExpression\([^)]*\))'
)
_DEBUG_NODE = re.compile(r"^(!\d+) = (?:distinct )?!(?:DI\w+|GenericDINode)\(.*", re.M)
# A loop's node starts with itself, and the node of one of its properties with a name.
_LOOP_NODE = re.compile(r'^(!\d+) = (?:distinct )?!\{(?:\1,|!"llvm\.loop\.).*', re.M)
_STRING_OR_OPERAND = re.compile(r'"[^"]*"|, (!\d+)')


def without_debug_info(text: str) -> str:
    """`text` must be as LLVM prints it: a statement to a line, and no quote inside a string."""
    debug_nodes = set(_DEBUG_NODE.findall(text))

    def without_locations(loop: re.Match[str]) -> str:
        return _STRING_OR_OPERAND.sub(lambda x: "" if x[1] in debug_nodes else x[0], loop[0])

    text = _RECORD_OR_LIST.sub("", text)
    text = _STRING_OR_ATTACHMENT.sub(lambda found: found[1] or "", text)
    text = _LOOP_NODE.sub(without_locations, text)
    # Emptied, not deleted, as other metadata may refer to one. LLVM drops those left unused.
    return _DEBUG_NODE.sub(r"\1 = !{}", text)
