#!/usr/bin/env python3
"""Prints docs/pass-api.md from the docstrings and `#:` comments of `legalize.pass_api`."""

from __future__ import annotations

import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from legalize import pass_api
from legalize.ir.metadata import Metadata
from legalize.target.actions import Target

_HEAD = """# The pass API

These are the names in `legalize.pass_api`. They keep working from release to release, with the
members that are listed here. [Writing a pass](writing-a-pass.md) is the tutorial.
`tools/describe_pass_api.py` writes this page from the code."""

#: Each name with its public members. To list a member is to promise that it stays.
SECTIONS = {
    "Passes": {
        "Pass": "name run",
        "InstructionPass": "matches rewrite finish remark symbols context function users",
        "Context": "module count report target.is_legal",
        "UnsupportedError": "",
    },
    "Modules and functions": {
        "Module": "functions function triple layout declare callers function_attribute "
        "metadata.integers metadata.add_tuple",
        "Function": "name blocks instructions is_declaration is_kernel attachment attach changed",
        "Block": "instructions",
        "DataLayout": "bits store_size alloc_size index_bits",
        "offset_alignment": "",
        "first_pointee": "",
    },
    "Values": {
        "Value": "type ones",
        "Instruction": "opcode operation operands flags",
        "Call": "callee_name arguments alignment",
        "Access": "accessed align",
        "GetElementPtr": "indexed",
        "ConstantInt": "value signed",
        "Undefined": "",
        **dict.fromkeys(["constant", "zero", "elements_of", "definition"], ""),
    },
    "Types": {
        "Type": "text bits scalar members",
        "IntType": "",
        "FloatType": "",
        "PointerType": "space",
        "VectorType": "count element",
        "ScalableType": "",
        "TargetType": "name",
        **dict.fromkeys(["int_type", "vector_type", "lane_count"], ""),
    },
    "Building": {
        "Builder": "guarded resize vector splat shuffle element_pointer offset stack_slot cmpxchg "
        "call intrinsic call_intrinsic branch phi",
    },
}
#: The methods of `Builder` that need no words.
OPCODES = """
    add sub mul udiv sdiv urem srem and_ or_ xor shl lshr ashr icmp fadd fsub fmul fdiv frem fneg
    fcmp select freeze trunc zext sext bitcast fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint
    ptrtoaddr inttoptr addrspacecast extract_element insert_element extract_value insert_value load
    store atomicrmw fence switch unreachable ret""".split()
#: The classes of the members that are reached through another.
_WITHIN = {"metadata": Metadata, "target": Target}


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 100, subsequent_indent=indent, break_on_hyphens=False)


def _summary(name: str, documentation: str | None) -> str:
    """Its first paragraph. Any others are for the project's developers."""
    if not documentation:
        raise SystemExit(f"{name} has no docstring")
    return " ".join(documentation.partition("\n\n")[0].split())


def _parameters(function: Callable[..., object]) -> str:
    listed = inspect.signature(function).parameters.values()
    plain = (p.replace(annotation=p.empty) for p in listed if p.name != "self")
    return f"({', '.join(map(str, plain))})"


def _comment(owner: type, attribute: str) -> str | None:
    pattern = rf"((?: *#: .*\n)+) *(?:self\.)?{attribute}\b"
    sources = (inspect.getsource(c) for c in owner.__mro__ if c.__module__.startswith("legalize"))
    found = next(filter(None, (re.search(pattern, source) for source in sources)), None)
    return found[1].replace("#:", "") if found else None


def _member(owner: type, path: str) -> str:
    within, _, name = path.rpartition(".")
    owner = _WITHIN[within] if within else owner
    member = inspect.getattr_static(owner, name, None)
    if inspect.isfunction(member):
        path, documentation = path + _parameters(member), member.__doc__
    elif isinstance(member, (property, cached_property)):
        documentation = member.__doc__
    else:
        documentation = _comment(owner, name)
    return _wrapped(f"- `{path}`: {_summary(path, documentation)}", "  ")


def _entry(name: str, members: str) -> Iterator[str]:
    entry: Any = getattr(pass_api, name)
    is_called = inspect.isfunction(entry) or entry is pass_api.UnsupportedError
    title = f"**`{name}{_parameters(entry) if is_called else ''}`**"
    bases = [
        b.__name__ for b in getattr(entry, "__mro__", ())[1:] if b.__name__ in pass_api.__all__
    ]
    title += f" extends `{bases[0]}`." if bases else ":"
    yield _wrapped(f"{title} {_summary(name, entry.__doc__)}")
    if members:
        yield "\n".join(_member(entry, member) for member in members.split())


def _paragraphs() -> Iterator[str]:
    yield _HEAD
    for section, entries in SECTIONS.items():
        yield f"## {section}"
        if section == "Types":
            types = filter(str.isupper, pass_api.__all__)
            yield _wrapped(f"{', '.join(f'`{name}`' for name in types)} are the common types.")
        for name, members in entries.items():
            yield from _entry(name, members)
    yield "These make the instruction of the same name. Those on one line take the same parameters."
    by_parameters: dict[str, list[str]] = {}
    for name in OPCODES:
        by_parameters.setdefault(_parameters(getattr(pass_api.Builder, name)), []).append(name)
    yield "\n".join(
        _wrapped("- " + ", ".join([f"`{first}{listed}`", *(f"`{x}`" for x in alike)]), "  ")
        for listed, (first, *alike) in by_parameters.items()
    )


def page() -> str:
    return "\n\n".join(_paragraphs()) + "\n"


if __name__ == "__main__":
    print(page(), end="")
