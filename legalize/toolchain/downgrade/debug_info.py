"""Debug-info nodes, for an older LLVM."""

from __future__ import annotations

import re
from typing import NamedTuple

from .text import split_fields
from .vocabulary import since

NODE = re.compile(r"^(!\d+) = (distinct )?!(?!DIExpression|DIArgList)(\w+)\((.*)\)$", re.M)
_TUPLE = re.compile(r"^(!\d+) = (?:distinct )?!\{(.*)\}$", re.M)
#: The fields that only add detail.
_DETAILS = """
    atomGroup atomRank bitStride column coroSuspendIdx dataSize enumKind isArtificial
    keyInstructions num_extra_inhabitants sourceLanguageVersion specification
""".split()
#: For a language that a version lacks, the first that matches.
_NEAREST_LANGUAGES = {
    "ObjC_plus_plus": "ObjC_plus_plus",
    "C_plus_plus|CPP|HIP|SYCL|HLSL|Metal": "C_plus_plus_14",
    "Fortran": "Fortran08",
    "Ada": "Ada95",
    "Assembly": "Mips_Assembler",
    "OpenCL": "OpenCL",
    "": "C11",
}
#: The kinds of node that a subprogram can retain, and since when. Types came in LLVM 22.
_RETAINABLE = {"DILocalVariable": 15, "DILabel": 15, "DIImportedEntity": 17}
_UNIT_LISTS = {"DIImportedEntity": "imports", "DIGlobalVariableExpression": "globals"}


class _Node(NamedTuple):
    distinct: str
    kind: str
    fields: dict[str, str]

    def format(self, ref: str) -> str:
        fields = ", ".join(f"{name}: {value}" for name, value in self.fields.items())
        return f"{ref} = {self.distinct}!{self.kind}({fields})"


def fields_of(text: str) -> dict[str, str]:
    listed = split_fields(text) if "(" in text or "{" in text else text.split(", ")
    return {name: value for name, _, value in (f.partition(": ") for f in listed if f)}


def _language(name: str, version: int) -> str:
    name = name.replace("DW_LNAME_", "DW_LANG_")
    if name.isdigit() or version >= since("debug-info", name):
        return name
    return "DW_LANG_" + next(old for new, old in _NEAREST_LANGUAGES.items() if re.search(new, name))


def _respell_node(node: _Node, version: int) -> None:
    def lacks(word: str) -> bool:
        return version < since("debug-info", word)

    kind, fields = node.kind, node.fields
    for name in [name for name in fields if name in _DETAILS and lacks(f"{kind}.{name}")]:
        del fields[name]
    if "DIFlag" in fields.get("flags", ""):
        flags = [f for f in fields["flags"].split(" | ") if f.isdigit() or not lacks(f)]
        fields["flags"] = " | ".join(flags) or "DIFlagZero"
    if fields.get("cc", "").startswith("DW_CC") and lacks(fields["cc"]):
        is_kernel = fields["cc"] == "DW_CC_LLVM_DeviceKernel"
        fields["cc"] = "DW_CC_LLVM_OpenCLKernel" if is_kernel else "DW_CC_normal"
    if kind == "DICompileUnit":
        language = fields.pop("sourceLanguageName", None) or fields["language"]
        fields["language"] = _language(language, version)
        if lacks(fields.get("nameTableKind", "None")):
            del fields["nameTableKind"]
    elif kind == "DIDerivedType":
        if fields["tag"] == "DW_TAG_variable" and version < 18:
            fields["tag"] = "DW_TAG_member"
        elif fields["tag"] == "DW_TAG_template_alias" and version < 19:
            fields["tag"] = "DW_TAG_typedef"
            fields.pop("extraData", None)
    elif kind == "DISubrange" and version < 20 and "upperBound" not in fields:
        fields.setdefault("count", "-1")
    elif kind == "DIFile" and version < 18:  # all files had to embed their source, or none
        fields.pop("source", None)


def _move_retained_nodes(nodes: dict[str, _Node], code: str, version: int) -> str:
    """Hand what a subprogram cannot retain to its compile unit. Gives the new tuples' lines."""
    tuples: dict[str, list[str]] = {
        ref: body.split(", ") if body else [] for ref, body in _TUPLE.findall(code)
    }
    first_free = 1 + max(int(ref[1:]) for ref in (*nodes, *tuples))
    added: dict[str, list[str]] = {}

    def own_list(node: _Node, field: str) -> list[str]:
        """A tuple may be shared, so it is copied before it changes."""
        if (old := node.fields.get(field, "")) not in added:
            node.fields[field] = f"!{first_free + len(added)}"
            added[node.fields[field]] = list(tuples.get(old, ()))
        return added[node.fields[field]]

    for subprogram in (node for node in nodes.values() if node.kind == "DISubprogram"):
        for ref in tuples.get(subprogram.fields.get("retainedNodes", ""), ()):
            if ref not in nodes or version >= _RETAINABLE.get(nodes[ref].kind, 22):
                continue
            own_list(subprogram, "retainedNodes").remove(ref)
            if unit := nodes.get(subprogram.fields.get("unit", "")):
                is_enum = nodes[ref].fields.get("tag") == "DW_TAG_enumeration_type"
                field = _UNIT_LISTS.get(nodes[ref].kind, "enums" if is_enum else "retainedTypes")
                own_list(unit, field).append(ref)
    return "".join(f"{ref} = !{{{', '.join(refs)}}}\n" for ref, refs in added.items())


def respell(code: str, version: int) -> str:
    nodes = {
        ref: _Node(distinct, kind, fields_of(fields))
        for ref, distinct, kind, fields in NODE.findall(code)
    }
    if not nodes:
        return code
    for node in nodes.values():
        _respell_node(node, version)
    added = _move_retained_nodes(nodes, code, version)
    return NODE.sub(lambda found: nodes[found[1]].format(found[1]), code) + added
