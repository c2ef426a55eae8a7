"""Finds illegal types in canonical text, without the reader or any rule.

It tells a pass which functions are worth reading, and checks the final output.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ..ir.instructions import Call, intrinsic_name
from ..ir.module import Module
from ..ir.symbols import Entity
from ..ir.types import PointerType, Type, VectorType
from ..ir.values import Value
from .profile import ALL_FLOATS, Profile

_NOT_CODE = re.compile(r'"[^"]*"|;.*|^[-\w.$]+:|[%@!$][-\w.$\\]+')
_MASK_AS_BITS = re.compile(r"\b(?:bitcast .*?|(?:load|store|alloca) (?:\w+ )*)(<\d+ x i1>)")
_POINTER_VECTOR = re.compile(r"<\d+ x ptr[^>]*>")
_DECLARES_MANGLED = re.compile(r"\ndeclare .*@_Z")
_STRUCT_NAME = re.compile(r'%"[^"]*"|%[-\w.$]+')


def _keyword(name: str) -> re.Pattern[str]:
    return re.compile(rf"{name}(?<![-\w.$%@!]{name})(?![-\w.$:])")


class Leftover(NamedTuple):
    types: list[str]
    #: With its `@`; None outside a function.
    function: str | None
    line: str


class Scanner:
    def __init__(self, profile: Profile) -> None:
        widths = "|".join(map(str, sorted(profile.legal_widths)))
        counts = "|".join(map(str, profile.lane_counts))
        # Each pattern starts with a literal, which lets `re` skip ahead at memory speed.
        self._types = [
            re.compile(rf"i(?=\d)(?!(?:{widths})\b)(?<![-\w.$%@!]i)\d+(?![-\w.$:])"),
            re.compile(rf"<(?!(?:{counts}) )(?:\d+|vscale) x [^>]*>"),
        ]
        self._types += map(_keyword, sorted(ALL_FLOATS - profile.floats))
        if not profile.has_pointer_vectors:
            self._types.append(_POINTER_VECTOR)
        self._suspects = [*self._types, re.compile(" x i1>")]
        self._structs: set[str] = set()

    def learn_structs(self, module: Module) -> None:
        """Also suspect the named structs that hold an illegal type at any depth."""
        holders: dict[str, list[str]] = {}
        for name, body in module.struct_bodies.items():
            for member in _STRUCT_NAME.findall(body):
                holders.setdefault(member, []).append(name)
        pending = [name for name, body in module.struct_bodies.items() if self.suspects_text(body)]
        while pending:
            if (name := pending.pop()) not in self._structs:
                self._structs.add(name)
                pending += holders.get(name, ())

    def suspects_text(self, text: str) -> bool:
        """False only if `text` is certain to need no work."""
        if any(pattern.search(text) for pattern in self._suspects):
            return True
        return bool(self._structs) and not self._structs.isdisjoint(_STRUCT_NAME.findall(text))

    def suspects(self, subject: Entity | Value) -> bool:
        if isinstance(subject, Value):
            return self.suspects_text(subject.ref)
        return subject.changed or self.suspects_text(subject.text)

    def illegal_types(self, line: str) -> list[str]:
        code = _NOT_CODE.sub("", line)
        found = [ty for pattern in (*self._types, _MASK_AS_BITS) for ty in pattern.findall(code)]
        return list(dict.fromkeys(found))

    def whole_types(self, line: str) -> list[str]:
        """Like `illegal_types`, but a vector of illegal lanes is named as the vector."""
        illegal, code = self.illegal_types(line), _NOT_CODE.sub("", line)
        named = re.findall(r"<(?:vscale x )?\d+ x [^>]*>|\b\w+", code)
        return list(dict.fromkeys(ty for ty in named if ty in illegal or self.illegal_types(ty)))

    def _illegal_lines(self, text: str) -> Iterator[tuple[int, str, list[str]]]:
        starts = set()
        for pattern in self._suspects:
            at = 0
            while found := pattern.search(text, at):
                starts.add(text.rfind("\n", 0, found.start()) + 1)
                at = text.index("\n", found.start())
        for start in sorted(starts):
            line = text[start : text.index("\n", start)]
            if types := self.illegal_types(line):
                yield start, line, types

    def metadata_nodes(self, module: Module) -> list[str]:
        """The nodes that hold a constant of an illegal type."""
        lines = self._illegal_lines(module.metadata.text)
        return [line.partition(" ")[0] for _, line, _ in lines]

    def leftovers(self, text: str, allowed: Mapping[str, Collection[str]]) -> Iterator[Leftover]:
        """The lines of a module with illegal types, but for those `allowed` in a function."""
        anywhere = {ty for types in allowed.values() for ty in types}
        for start, line, types in self._illegal_lines(text):
            function = None
            if line.startswith((" ", "define ")):
                header = text.rfind("\ndefine ", 0, start + 7) + 1
                function = Entity.name_in(text[header : text.index("\n", header)])
            excused = anywhere if function is None else allowed.get(function, ())
            if left := [ty for ty in types if ty not in excused]:
                yield Leftover(left, function and "@" + function, line.strip())


def may_need_softening(module: Module, profile: Profile) -> bool:
    """False only if the module is certain to have no float that the device cannot compute with."""
    names = ALL_FLOATS - profile.floats | ({"bfloat"} if profile.spirv else set())
    if not names:
        return False
    texts = [*module.struct_bodies.values(), module.metadata.format()]
    text = "\n".join([*texts, *(entity.format() for entity in module.entities)])
    # A builtin can have a float behind a pointer, where only its name shows it.
    in_names = not names.isdisjoint(["half", "double"]) and _DECLARES_MANGLED.search(text)
    return (
        bool(in_names) or "_aspects !" in text or any(_keyword(name).search(text) for name in names)
    )


def _holds_pointer_vector(ty: Type) -> bool:
    is_one = isinstance(ty, VectorType) and isinstance(ty.element, PointerType)
    return is_one or any(map(_holds_pointer_vector, ty.members))


def passes_pointer_vectors(module: Module) -> bool:
    """Whether a vector of pointers is an argument or a result, other than of an intrinsic."""
    in_structs = any(_POINTER_VECTOR.search(body) for body in module.struct_bodies.values())
    for function in module.functions:
        if (in_structs or _POINTER_VECTOR.search(function.text)) and not intrinsic_name(
            function.name
        ):
            calls = [i for i in function.instructions() if isinstance(i, Call) and not i.intrinsic]
            passed = [
                *function.signature.arguments,
                *calls,
                *(x for c in calls for x in c.arguments),
            ]
            if any(
                map(_holds_pointer_vector, [function.signature.result, *(x.type for x in passed)])
            ):
                return True
    return False
