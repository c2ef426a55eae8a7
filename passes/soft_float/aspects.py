"""SYCL's lists of what a kernel needs. Its runtime refuses one that asks for a missing float."""

from __future__ import annotations

import re

from legalize.ir.module import Module
from legalize.target.profile import SYCL_ASPECTS

_LIST = re.compile(r"(!sycl_(?:used|declared)_aspects) (!\d+)")


def drop_aspect(module: Module, softened: str) -> None:
    """An entry is an aspect's number, or a node with its name and its number."""
    metadata, gone = module.metadata, SYCL_ASPECTS[softened]

    def is_gone(entry: str) -> bool:
        return metadata.integers(entry) == [gone] if entry[0] == "!" else entry == f"i32 {gone}"

    def without_it(attachment: re.Match[str]) -> str:
        entries = re.findall(r"!\d+|i32 \d+", metadata.body(attachment[2]))
        if not any(map(is_gone, entries)):
            return attachment[0]
        # The old node may be another's too, such as a required sub-group size.
        return f"{attachment[1]} {metadata.add_list([x for x in entries if not is_gone(x)])}"

    for function in (f for f in module.functions if "_aspects !" in f.text):
        signature = function.signature
        signature.suffix = _LIST.sub(without_it, signature.suffix)
        signature.attachments = _LIST.sub(without_it, signature.attachments)
        function.changed = True
